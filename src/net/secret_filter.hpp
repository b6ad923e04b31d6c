#pragma once

#include "net/channel.hpp"

namespace skiff::detail {

/// Takes secrets, and the headers that nobody asked for, out of what arrives.
class SecretFilter final : public Redactor {
public:
    /// The channel's own, which it gets on first use.
    static SecretFilter& of(Channel& channel);

    /// For a secret that was sent, in case the server repeats it.
    void hide(const Secret& secret);
    void apply(Delivery& delivery) const override;

    std::vector<std::string> fields;
    bool wholeAnswer = false;
    /// In lower case.
    std::vector<std::string> keptHeaders;

private:
    void liftFields(Delivery& delivery) const;
    Json withoutFields(const Json& value, std::vector<Message::Field>& lifted) const;

    std::vector<std::string> hidden_;
};

} // namespace skiff::detail
