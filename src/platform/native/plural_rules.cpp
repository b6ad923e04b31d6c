// Written by scripts/plural_rules.js from the plural rules of CLDR 49, which are the work of the Unicode
// Consortium, under the Unicode License v3 (https://www.unicode.org/license.txt).

#include "platform/native/plural_rules.hpp"

namespace skiff::platform {

std::string_view plurals::categoryIn(std::string_view language, std::uint32_t n) {
    if (listed(language,
               " af an asa ast az bal bem bez bg brx ce cgg chr ckb da de dv ee el en eo et eu fi fo fur fy "
               "gsw ha haw hu ia ie io jgo jmc ka kaj kcg kk kkj kl ks ksb ku ky lb lg lij mas mgo ml mn mr "
               "nah nb nd ne nl nn nnh no nr ny nyn om or os pap ps rm rof rwk saq sc sd sdh seh sn so sq ss "
               "ssy st sv sw syr ta te teo tig tk tn tr ts ug ur uz ve vo vun wae xh xog yi ")) {
        if (n == 1) return "one";
        return "other";
    }
    if (listed(language, " ak bho csw guw ln mg nso pa ti wa ")) {
        if (within(n, {{0, 1}})) return "one";
        return "other";
    }
    if (listed(language, " am as bn doi fa gu hi kn kok kok-latn pcm tg vi zu ")) {
        if (n == 0 || n == 1) return "one";
        return "other";
    }
    if (listed(language, " ar ars ")) {
        if (n == 0) return "zero";
        if (n == 1) return "one";
        if (n == 2) return "two";
        if (within(n % 100, {{3, 10}})) return "few";
        if (within(n % 100, {{11, 99}})) return "many";
        return "other";
    }
    if (listed(language, " be ru uk ")) {
        if (n % 10 == 1 && n % 100 != 11) return "one";
        if (within(n % 10, {{2, 4}}) && !within(n % 100, {{12, 14}})) return "few";
        if (n % 10 == 0 || within(n % 10, {{5, 9}}) || within(n % 100, {{11, 14}})) return "many";
        return "other";
    }
    if (listed(language, " blo cv ksh ")) {
        if (n == 0) return "zero";
        if (n == 1) return "one";
        return "other";
    }
    if (listed(language, " bm bo dz hnj id ig ii ja jbo jv jw kde kea km ko lkt lo ms my nqo osa sah ses sg "
                         "su th to tpi wo yo yue zh ")) {
        return "other";
    }
    if (listed(language, " br ")) {
        if (n % 10 == 1 && !within(n % 100, {{11, 11}, {71, 71}, {91, 91}})) return "one";
        if (n % 10 == 2 && !within(n % 100, {{12, 12}, {72, 72}, {92, 92}})) return "two";
        if (within(n % 10, {{3, 4}, {9, 9}}) && !within(n % 100, {{10, 19}, {70, 79}, {90, 99}}))
            return "few";
        if (n != 0 && n % 1000000 == 0) return "many";
        return "other";
    }
    if (listed(language, " bs hr sh sr ")) {
        if (n % 10 == 1 && n % 100 != 11) return "one";
        if (within(n % 10, {{2, 4}}) && !within(n % 100, {{12, 14}})) return "few";
        return "other";
    }
    if (listed(language, " ca es gl it lld pt-pt scn vec ")) {
        if (n == 1) return "one";
        if (n != 0 && n % 1000000 == 0) return "many";
        return "other";
    }
    if (listed(language, " ceb fil tl ")) {
        if (within(n, {{1, 1}, {2, 2}, {3, 3}}) || !within(n % 10, {{4, 4}, {6, 6}, {9, 9}})) return "one";
        return "other";
    }
    if (listed(language, " cs sk ")) {
        if (n == 1) return "one";
        if (within(n, {{2, 4}})) return "few";
        return "other";
    }
    if (listed(language, " cy ")) {
        if (n == 0) return "zero";
        if (n == 1) return "one";
        if (n == 2) return "two";
        if (n == 3) return "few";
        if (n == 6) return "many";
        return "other";
    }
    if (listed(language, " dsb hsb sl ")) {
        if (n % 100 == 1) return "one";
        if (n % 100 == 2) return "two";
        if (within(n % 100, {{3, 4}})) return "few";
        return "other";
    }
    if (listed(language, " ff hy kab si ")) {
        if (within(n, {{0, 0}, {1, 1}})) return "one";
        return "other";
    }
    if (listed(language, " fr pt ")) {
        if (within(n, {{0, 1}})) return "one";
        if (n != 0 && n % 1000000 == 0) return "many";
        return "other";
    }
    if (listed(language, " ga ")) {
        if (n == 1) return "one";
        if (n == 2) return "two";
        if (within(n, {{3, 6}})) return "few";
        if (within(n, {{7, 10}})) return "many";
        return "other";
    }
    if (listed(language, " gd ")) {
        if (within(n, {{1, 1}, {11, 11}})) return "one";
        if (within(n, {{2, 2}, {12, 12}})) return "two";
        if (within(n, {{3, 10}, {13, 19}})) return "few";
        return "other";
    }
    if (listed(language, " gv ")) {
        if (n % 10 == 1) return "one";
        if (n % 10 == 2) return "two";
        if (within(n % 100, {{0, 0}, {20, 20}, {40, 40}, {60, 60}, {80, 80}})) return "few";
        return "other";
    }
    if (listed(language, " he iu naq sat se sma smi smj smn sms ")) {
        if (n == 1) return "one";
        if (n == 2) return "two";
        return "other";
    }
    if (listed(language, " is mk ")) {
        if (n % 10 == 1 && n % 100 != 11) return "one";
        return "other";
    }
    if (listed(language, " kw ")) {
        if (n == 0) return "zero";
        if (n == 1) return "one";
        if (within(n % 100, {{2, 2}, {22, 22}, {42, 42}, {62, 62}, {82, 82}}) ||
            (n % 1000 == 0 &&
             within(n % 100000, {{1000, 20000}, {40000, 40000}, {60000, 60000}, {80000, 80000}})) ||
            (n != 0 && n % 1000000 == 100000))
            return "two";
        if (within(n % 100, {{3, 3}, {23, 23}, {43, 43}, {63, 63}, {83, 83}})) return "few";
        if (n != 1 && within(n % 100, {{1, 1}, {21, 21}, {41, 41}, {61, 61}, {81, 81}})) return "many";
        return "other";
    }
    if (listed(language, " lag ")) {
        if (n == 0) return "zero";
        if (within(n, {{0, 0}, {1, 1}}) && n != 0) return "one";
        return "other";
    }
    if (listed(language, " lt ")) {
        if (n % 10 == 1 && !within(n % 100, {{11, 19}})) return "one";
        if (within(n % 10, {{2, 9}}) && !within(n % 100, {{11, 19}})) return "few";
        return "other";
    }
    if (listed(language, " lv prg ")) {
        if (n % 10 == 0 || within(n % 100, {{11, 19}})) return "zero";
        if (n % 10 == 1 && n % 100 != 11) return "one";
        return "other";
    }
    if (listed(language, " mo ro ")) {
        if (n == 1) return "one";
        if (n == 0 || (n != 1 && within(n % 100, {{1, 19}}))) return "few";
        return "other";
    }
    if (listed(language, " mt ")) {
        if (n == 1) return "one";
        if (n == 2) return "two";
        if (n == 0 || within(n % 100, {{3, 10}})) return "few";
        if (within(n % 100, {{11, 19}})) return "many";
        return "other";
    }
    if (listed(language, " pl ")) {
        if (n == 1) return "one";
        if (within(n % 10, {{2, 4}}) && !within(n % 100, {{12, 14}})) return "few";
        if ((n != 1 && within(n % 10, {{0, 1}})) || within(n % 10, {{5, 9}}) || within(n % 100, {{12, 14}}))
            return "many";
        return "other";
    }
    if (listed(language, " sgs ")) {
        if (n % 10 == 1 && n % 100 != 11) return "one";
        if (n == 2) return "two";
        if (n != 2 && within(n % 10, {{2, 9}}) && !within(n % 100, {{11, 19}})) return "few";
        return "other";
    }
    if (listed(language, " shi ")) {
        if (n == 0 || n == 1) return "one";
        if (within(n, {{2, 10}})) return "few";
        return "other";
    }
    if (listed(language, " tzm ")) {
        if (within(n, {{0, 1}}) || within(n, {{11, 99}})) return "one";
        return "other";
    }
    return {};
}

} // namespace skiff::platform
