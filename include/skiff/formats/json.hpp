#pragma once

#include <skiff/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace skiff {

namespace detail {
class JsonBuilder;
}

/// A copyable JSON value. Reading never fails: what is missing is null, and a value of another type gives
/// the fallback, so `save["best"][0].integer(99)` is always safe.
///
///     Json score = Json::object({{"name", "Ada"}, {"cell", Json::array({3, 4})}});
///     score.set("moves", 12);
class Json {
public:
    enum class Type : std::uint8_t { Null, Boolean, Number, Text, Array, Object };
    struct Member;

    /// Null.
    Json();
    Json(std::nullptr_t) : Json() {}
    /// A boolean or a number. Whole numbers are exact up to 2^53; store larger ones, such as seeds, as text.
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Json(Number value)
        : Json(std::is_same_v<Number, bool> ? Type::Boolean : Type::Number, static_cast<double>(value)) {}
    /// Kept as the shortest decimal that gives the same float, so 0.1F is written "0.1".
    Json(float value);
    /// UTF-8 text.
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}

    static Json array(std::initializer_list<Json> items = {});
    static Json object(std::initializer_list<Member> members = {});

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(Json other) noexcept;
    ~Json();

    Type type() const { return type_; }
    bool isNull() const { return type_ == Type::Null; }

    bool boolean(bool fallback = false) const;
    double number(double fallback = 0) const;
    /// The nearest float; the fallback also if the number is too large for one.
    float real(float fallback = 0) const;
    /// The number without its fraction; the fallback also if it is too large for an int.
    int integer(int fallback = 0) const;
    /// Valid while this value is unchanged.
    std::string_view text(std::string_view fallback = {}) const;

    /// An array's items; none for any other type.
    std::span<const Json> items() const;
    /// An object's members in the order they were added; none for any other type.
    std::span<const Member> members() const;
    /// The number of items or members.
    std::size_t size() const;

    /// An array's item, or null.
    const Json& operator[](std::size_t index) const;
    /// An object's member, or null. It searches the members one by one.
    const Json& operator[](std::string_view key) const;
    /// True if this is an object with that member, even a null one.
    bool has(std::string_view key) const;

    /// Adds an item, first becoming an empty array if this is not an array. Returns this array.
    Json& push(Json item);
    /// Adds or replaces a member, first becoming an empty object if this is not an object. Returns this
    /// object.
    Json& set(std::string_view key, Json value);
    /// The member to change in place, added as null if it is missing: `save.edit("best").set("easy", 31)`.
    /// Valid until another member of this object is added or removed.
    Json& edit(std::string_view key);
    /// Removes a member, if it is there.
    void remove(std::string_view key);

    /// JSON text that parses back to an equal value: one line, or indented by `indent` spaces a level.
    /// Infinite numbers and NaN become null, damaged UTF-8 becomes U+FFFD, and controls are escaped.
    std::string toText(int indent = 0) const;

    /// Objects are equal when they have equal members in the same order.
    friend bool operator==(const Json& a, const Json& b) { return a.equals(b); }

private:
    friend class detail::JsonBuilder;
    struct Body;

    Json(Type type, double number);
    Body& become(Type type);
    Member* find(std::string_view key) const;
    bool equals(const Json& other) const;

    Type type_ = Type::Null;
    double number_ = 0;
    std::unique_ptr<Body> body_;
};

/// One member of an object.
struct Json::Member {
    std::string key;
    Json value;
};

/// Reads JSON, decoded as `decodeText` does. Numbers get the same bits on every host, and the last of two
/// equal keys counts. Fails with "fileName:line:column: cause" on bad syntax, and past 32 MB, 64 levels of
/// nesting or 4 million values (a key, text, array or object counts as four).
Result<Json> parseJson(std::string_view bytes, std::string_view fileName);

} // namespace skiff
