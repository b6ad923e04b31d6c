#include "formats/decimal.hpp"
#include "formats/json_body.hpp"

#include <skiff/core/hasher.hpp>

#include <cmath>
#include <limits>
#include <utility>

namespace skiff {
namespace {

const Json& null() {
    static const Json value;
    return value;
}

} // namespace

Json::Json() = default;
Json::~Json() = default;
Json::Json(Type type, double number) : type_(type), number_(number) {}
Json::Json(float value) : Json(Type::Number, detail::shortestDecimal(value)) {}

Json::Json(std::string_view text) {
    become(Type::Text).text = text;
}

Json::Json(const Json& other)
    : type_(other.type_), number_(other.number_),
      body_(other.body_ ? std::make_unique<Body>(*other.body_) : nullptr) {}

Json::Json(Json&& other) noexcept
    : type_(std::exchange(other.type_, Type::Null)), number_(std::exchange(other.number_, 0)),
      body_(std::move(other.body_)) {}

Json& Json::operator=(Json other) noexcept {
    type_ = other.type_;
    number_ = other.number_;
    body_.swap(other.body_);
    return *this;
}

Json Json::array(std::initializer_list<Json> items) {
    Json list;
    list.become(Type::Array);
    for (const Json& item : items) list.push(item);
    return list;
}

Json Json::object(std::initializer_list<Member> members) {
    Json record;
    record.become(Type::Object);
    for (const Member& member : members) record.set(member.key, member.value);
    return record;
}

Json::Body& Json::become(Type type) {
    if (type_ != type) {
        type_ = type;
        number_ = 0;
        body_ = std::make_unique<Body>();
    }
    return *body_;
}

bool Json::boolean(bool fallback) const {
    return type_ == Type::Boolean ? number_ != 0 : fallback;
}

double Json::number(double fallback) const {
    return type_ == Type::Number ? number_ : fallback;
}

float Json::real(float fallback) const {
    const bool fits = std::fabs(number_) <= std::numeric_limits<float>::max();
    return type_ == Type::Number && fits ? static_cast<float>(number_) : fallback;
}

int Json::integer(int fallback) const {
    const bool fits = number_ > -2147483649.0 && number_ < 2147483648.0;
    return type_ == Type::Number && fits ? static_cast<int>(number_) : fallback;
}

std::string_view Json::text(std::string_view fallback) const {
    return type_ == Type::Text ? body_->text : fallback;
}

std::span<const Json> Json::items() const {
    return body_ ? body_->items : std::span<const Json>();
}

std::span<const Json::Member> Json::members() const {
    return body_ ? body_->members : std::span<const Member>();
}

std::size_t Json::size() const {
    return items().size() + members().size();
}

std::uint32_t& Json::Body::slotOf(std::string_view key) {
    for (auto at = static_cast<std::size_t>(Hasher().add(key).value());; ++at) {
        std::uint32_t& number = numbers[at & (numbers.size() - 1)];
        if (number == 0 || members[number - 1].key == key) return number;
    }
}

Json& Json::Body::addMember(std::string_view key) {
    members.push_back({std::string(key), {}});
    auto listed = static_cast<std::uint32_t>(members.size() - 1);
    if (listed >= 32 && 2 * listed >= numbers.size()) {
        numbers.assign(std::bit_ceil(4 * listed), 0);
        listed = 0;
    }
    for (; !numbers.empty() && listed < members.size(); ++listed) slotOf(members[listed].key) = listed + 1;
    return members.back().value;
}

Json::Member* Json::find(std::string_view key) const {
    if (body_ && !body_->numbers.empty()) {
        const std::uint32_t number = body_->slotOf(key);
        return number != 0 ? &body_->members[number - 1] : nullptr;
    }
    // From the end, so that the last of two equal keys counts without the parser comparing every pair.
    for (std::size_t i = members().size(); i > 0; --i) {
        if (body_->members[i - 1].key == key) return &body_->members[i - 1];
    }
    return nullptr;
}

const Json& Json::operator[](std::size_t index) const {
    return index < items().size() ? body_->items[index] : null();
}

const Json& Json::operator[](std::string_view key) const {
    const Member* member = find(key);
    return member != nullptr ? member->value : null();
}

bool Json::has(std::string_view key) const {
    return find(key) != nullptr;
}

Json& Json::push(Json item) {
    become(Type::Array).items.push_back(std::move(item));
    return *this;
}

Json& Json::set(std::string_view key, Json value) {
    edit(key) = std::move(value);
    return *this;
}

Json& Json::edit(std::string_view key) {
    if (Member* member = find(key)) return member->value;
    // The key may be a view of what this value held before it became an object.
    const std::string name(key);
    return become(Type::Object).addMember(name);
}

void Json::remove(std::string_view key) {
    // The key may be a view of the member that is about to go.
    if (has(key)) {
        std::erase_if(body_->members, [name = std::string(key)](auto& m) { return m.key == name; });
        body_->numbers.clear();
    }
}

bool Json::equals(const Json& other) const {
    if (type_ != other.type_ || number_ != other.number_) return false;
    if (size() != other.size() || text() != other.text()) return false;
    for (std::size_t i = 0; i < items().size(); ++i) {
        if (!items()[i].equals(other.items()[i])) return false;
    }
    for (std::size_t i = 0; i < members().size(); ++i) {
        const Member& theirs = other.members()[i];
        if (members()[i].key != theirs.key || !members()[i].value.equals(theirs.value)) return false;
    }
    return true;
}

} // namespace skiff
