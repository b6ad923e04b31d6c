#include "formats/decimal.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <cmath>

namespace skiff {
namespace {

class JsonWriter {
public:
    JsonWriter(std::string& out, int indent) : out_(out), indent_(indent) {}

    void write(const Json& value, int depth) {
        switch (value.type()) {
        case Json::Type::Null: out_ += "null"; break;
        case Json::Type::Boolean: out_ += value.boolean() ? "true" : "false"; break;
        case Json::Type::Number:
            out_ += std::isfinite(value.number()) ? detail::formatDecimal(value.number()) : "null";
            break;
        case Json::Type::Text: writeText(value.text()); break;
        case Json::Type::Array:
        case Json::Type::Object: writeContainer(value, depth); break;
        }
    }

private:
    void writeContainer(const Json& container, int depth) {
        const bool object = container.type() == Json::Type::Object;
        out_ += object ? '{' : '[';
        for (std::size_t i = 0; i < container.size(); ++i) {
            if (i > 0) out_ += ',';
            breakLine(depth + 1);
            if (object) {
                writeText(container.members()[i].key);
                out_ += indent_ > 0 ? ": " : ":";
            }
            write(object ? container.members()[i].value : container[i], depth + 1);
        }
        if (container.size() > 0) breakLine(depth);
        out_ += object ? '}' : ']';
    }

    void writeText(std::string_view text) {
        out_ += '"';
        while (!text.empty()) {
            const char* end = text.data() + text.size();
            const char* plain = text.data();
            while (plain != end && *plain >= ' ' && *plain <= '~' && *plain != '"' && *plain != '\\') ++plain;
            out_.append(text.data(), static_cast<std::size_t>(plain - text.data()));
            text = {plain, end};
            if (text.empty()) break;
            const char32_t code = popCodePoint(text);
            if (code == '\n') {
                out_ += "\\n";
            } else if (steersTerminals(code)) {
                out_ += "\\u";
                out_ += toHex(code, 4);
            } else {
                if (code == '"' || code == '\\') out_ += '\\';
                appendCodePoint(out_, code);
            }
        }
        out_ += '"';
    }

    static bool steersTerminals(char32_t code) {
        return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
               (code >= 0x2066 && code <= 0x2069);
    }

    void breakLine(int depth) {
        if (indent_ <= 0) return;
        out_ += '\n';
        out_.append(static_cast<std::size_t>(depth) * static_cast<std::size_t>(indent_), ' ');
    }

    std::string& out_;
    int indent_;
};

} // namespace

std::string Json::toText(int indent) const {
    std::string out;
    JsonWriter(out, indent).write(*this, 0);
    return out;
}

} // namespace skiff
