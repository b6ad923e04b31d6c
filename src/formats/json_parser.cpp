#include "formats/decimal.hpp"
#include "formats/json_body.hpp"
#include "formats/source_text.hpp"

#include <skiff/core/strings.hpp>

#include <rapidjson/reader.h>
#include <utf8.h>

namespace skiff {
namespace {

const char* causeOf(rapidjson::ParseErrorCode code) {
    switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular: return "unexpected text after the JSON value";
    case rapidjson::kParseErrorObjectMissName: return "expected a key in double quotes";
    case rapidjson::kParseErrorObjectMissColon: return "expected ':'";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return "expected ',' or '}'";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return "expected ',' or ']'";
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid: return "a \\u escape holds half a character";
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringEscapeInvalid: return "unknown escape; write a backslash as \\\\";
    case rapidjson::kParseErrorNumberTooBig: return "the number is too large";
    default: return "expected a JSON value";
    }
}

} // namespace

/// Builds a value from what RapidJSON's reader meets. A call that returns false stops it, and leaves the
/// cause.
class detail::JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
public:
    bool Null() { return add({}); }
    bool Bool(bool value) { return add(value); }
    bool RawNumber(const char* text, unsigned size, bool /*copy*/) {
        const std::optional<double> number = parseDecimal({text, size});
        return number ? add(*number) : fail(causeOf(rapidjson::kParseErrorNumberTooBig));
    }
    bool String(const char* text, unsigned size, bool /*copy*/) {
        next().become(Json::Type::Text).text.assign(text, size);
        return isWhole(text, size) && spend(4);
    }
    bool Key(const char* text, unsigned size, bool /*copy*/) {
        open_.back()->addMember({text, size});
        return isWhole(text, size) && spend(4);
    }
    bool StartObject() { return open(Json::Type::Object); }
    bool StartArray() { return open(Json::Type::Array); }
    bool EndObject(unsigned /*count*/) { return close(); }
    bool EndArray(unsigned /*count*/) { return close(); }

    Json root;
    const char* cause = nullptr;

private:
    /// Where the next value goes. In an object, its key has made the place.
    Json& next() {
        if (open_.empty()) return root;
        Json::Body& parent = *open_.back();
        return parent.members.empty() ? parent.items.emplace_back() : parent.members.back().value;
    }

    bool add(Json value) {
        next() = std::move(value);
        return spend(1);
    }

    bool open(Json::Type type) {
        if (open_.size() == maxNesting) return fail("nested more than 64 levels deep");
        open_.push_back(&next().become(type));
        return spend(4);
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    /// RapidJSON refuses the first half of a surrogate pair alone, but not the second.
    bool isWhole(const char* text, unsigned size) {
        return utf8::is_valid(text, text + size) ||
               fail(causeOf(rapidjson::kParseErrorStringUnicodeSurrogateInvalid));
    }

    /// The budget bounds memory: whatever allocates costs about four times what a number does.
    bool spend(int cost) {
        budget_ -= cost;
        return budget_ >= 0 || fail("more than 4 million values");
    }

    bool fail(const char* why) {
        cause = why;
        return false;
    }

    std::vector<Json::Body*> open_;
    int budget_ = 4'000'000;
};

Result<Json> parseJson(std::string_view bytes, std::string_view fileName) {
    const auto text = detail::decodeSource(bytes, fileName);
    if (!text) return text.error();
    // The reader works in place, and an error's line is counted in the original.
    std::string copy = *text;
    rapidjson::InsituStringStream stream(copy.data());
    detail::JsonBuilder builder;
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
    const rapidjson::ParseResult read = rapidjson::Reader().Parse<flags>(stream, builder);
    const std::size_t offset = read ? stream.Tell() : read.Offset();
    if (read && offset == text->size()) return std::move(builder.root);

    const char* cause = builder.cause != nullptr ? builder.cause : causeOf(read.Code());
    const bool inText = read.Code() == rapidjson::kParseErrorStringEscapeInvalid ||
                        read.Code() == rapidjson::kParseErrorStringInvalidEncoding;
    if (inText && (*text)[offset] != '\\')
        cause = "the text has no closing quote, or holds a tab; write that as \\t";
    if (builder.cause == nullptr && (*text)[offset] == '/') cause = "JSON has no comments; remove this one";
    if (builder.cause == nullptr && offset == text->size()) cause = "the file ends too early";
    return detail::errorAt(fileName, *text, offset, cause);
}

} // namespace skiff
