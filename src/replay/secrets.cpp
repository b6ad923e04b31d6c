// The part of System that deals in secrets.

#include "replay/system_state.hpp"

#include <skiff/core/strings.hpp>

namespace skiff {
namespace {

/// The first line of a stored secret, with the version of its format.
constexpr std::string_view secretHeading = "skiff-secret 1\n";

bool isSecretsName(std::string_view name) {
    return !name.empty() && name.size() <= 100 && !name.starts_with('.') &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string_view::npos;
}

std::string itemOfSecret(std::string_view name) {
    return concat(name, ".secret");
}

} // namespace

Secret detail::SystemState::admit(const Hasher& question, std::string_view text) {
    const bool filled = journal.poll(question, !text.empty());
    return Secret(!filled ? std::string_view() : journal.replaying() ? secretStandIn : text);
}

Secret System::secretParameter(std::string_view name) const {
    return state_->admit(Hasher().add("secret parameter", name),
                         parameterIn(state_->ownQuery.value_or(state_->query), name));
}

Secret System::storedSecret(std::string_view name) const {
    std::string text;
    if (isSecretsName(name) && !state_->journal.replaying()) {
        const auto item = state_->host.storage().read(itemOfSecret(name));
        if (item && item->has_value() && (*item)->starts_with(secretHeading))
            text = (*item)->substr(secretHeading.size());
    }
    return state_->admit(Hasher().add("stored secret", name), text);
}

Result<> System::storeSecret(std::string_view name, const Secret& secret) {
    if (!isSecretsName(name))
        return Error{concat("a secret can't be named \"", name, "\": use 1 to 100 of a-z 0-9 . - _")};
    const std::string failure =
        state_->journal.poll(Hasher().add("store secret", name), [&](ByteWriter& out) {
            // Live play that took over from a replay may still hold stand-ins.
            if (state_->journal.replaying() || secret.reveal() == detail::secretStandIn) return;
            platform::Storage& storage = state_->host.storage();
            const Result<> done =
                secret.empty() ? storage.remove(itemOfSecret(name))
                               : storage.write(itemOfSecret(name), concat(secretHeading, secret.reveal()));
            if (!done) out.text(done.error().message);
        });
    if (failure.empty()) return {};
    return Error{std::string(ByteReader(failure).text())};
}

bool System::checkSecret(const Secret& secret, const Function<bool(std::string_view)>& test) const {
    const auto host = [&](ByteWriter& out) {
        if (test(secret.reveal())) out.byte(1);
    };
    return !state_->journal.poll(Hasher().add("check secret"), host).empty();
}

} // namespace skiff
