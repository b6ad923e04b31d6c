#include "net/secret_filter.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {

Secret Message::secret(std::string_view name) const {
    const auto found = std::ranges::find(secrets, name, &Field::name);
    return found == secrets.end() ? Secret() : found->value;
}

namespace detail {
namespace {

/// A shorter text turns up by chance, and the gaps that it left would give it away.
constexpr std::size_t shortestHidden = 8;

void blankOut(std::string& text, std::string_view secret) {
    std::string blanked;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find(secret, from)) != std::string::npos; from = at + secret.size())
        blanked.append(text, from, at - from).append(secretStandIn);
    if (from > 0) text = blanked.append(text, from);
}

std::string onlyHeaders(std::string_view headers, const std::vector<std::string>& names) {
    std::string kept;
    for (const std::string_view line : split(headers, '\n')) {
        const std::size_t colon = line.find(':');
        const std::string name = asciiLowerCase(line.substr(0, colon));
        if (colon != std::string_view::npos && std::ranges::find(names, name) != names.end())
            kept += concat(name, ": ", trimmed(line.substr(colon + 1)), '\n');
    }
    return kept;
}

} // namespace

SecretFilter& SecretFilter::of(Channel& channel) {
    if (!channel.redactor) channel.redactor = std::make_unique<SecretFilter>();
    return static_cast<SecretFilter&>(*channel.redactor);
}

void SecretFilter::hide(const Secret& secret) {
    const std::string plain(secret.reveal());
    if (plain.size() < shortestHidden) return;
    const std::string quoted = Json(plain).toText();
    for (std::string form : {plain, quoted.substr(1, quoted.size() - 2), toQuery({{"", plain}}).substr(1)}) {
        if (std::ranges::find(hidden_, form) == hidden_.end()) hidden_.push_back(std::move(form));
    }
}

Json SecretFilter::withoutFields(const Json& value, std::vector<Message::Field>& lifted) const {
    if (value.size() == 0) return value;
    Json copy;
    for (const Json& item : value.items()) copy.push(withoutFields(item, lifted));
    for (const auto& [key, member] : value.members()) {
        if (std::ranges::find(fields, key) == fields.end() || member.isNull() || member == "") {
            copy.set(key, withoutFields(member, lifted));
            continue;
        }
        const bool text = member.type() == Json::Type::Text;
        lifted.push_back({key, Secret(text ? std::string(member.text()) : member.toText())});
        copy.set(key, secretStandIn);
    }
    return copy;
}

void SecretFilter::liftFields(Delivery& delivery) const {
    if (const Result<Json> parsed = parseJson(delivery.bytes, "the answer")) {
        const Json cleaned = withoutFields(*parsed, delivery.secrets);
        if (!delivery.secrets.empty()) delivery.bytes = cleaned.toText();
        return;
    }
    const auto named = [&](const std::string& name) {
        return delivery.bytes.find(name) != std::string::npos;
    };
    // There is no telling where in it the value ends.
    if (std::ranges::any_of(fields, named)) delivery.bytes = secretStandIn;
}

void SecretFilter::apply(Delivery& delivery) const {
    delivery.headers = onlyHeaders(delivery.headers, keptHeaders);
    if (delivery.kind != Delivery::Ended && !delivery.bytes.empty()) {
        if (wholeAnswer) {
            delivery.secrets.push_back({"", Secret(delivery.bytes)});
            delivery.bytes = secretStandIn;
        } else if (!fields.empty()) {
            liftFields(delivery);
        }
    }
    for (const std::string& secret : hidden_) {
        blankOut(delivery.bytes, secret);
        blankOut(delivery.headers, secret);
    }
}

} // namespace detail
} // namespace skiff
