#include "net/secret_filter.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/net/net.hpp>

#include <algorithm>

namespace skiff {

struct detail::HttpDraft {
    std::shared_ptr<Channel> channel;
    platform::HttpJob job;
    std::string type;
    std::optional<Json> json;
    bool withRecording = false;
    /// Why it can't be sent.
    std::string fault;
    bool sent = false;

    SecretFilter& filter() const { return SecretFilter::of(*channel); }
    void holds(const Secret& secret) {
        filter().hide(secret);
        job.followsRedirects = false;
    }
};

namespace {

constexpr std::size_t usualAnswerLimit = std::size_t{4} << 20;
constexpr std::size_t largestAnswerLimit = std::size_t{32} << 20;

bool isHttpToken(std::string_view text) {
    return !text.empty() && asciiLowerCase(text).find_first_not_of(
                                "abcdefghijklmnopqrstuvwxyz0123456789!#$%&'*+-.^_`|~") == std::string::npos;
}

bool isPlainAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

Result<HttpResponse> readResponse(detail::Channel& channel) {
    detail::Delivery end = *channel.end();
    if (end.kind != detail::Delivery::Answer) return Error{std::move(end.bytes)};
    const int status = end.status;
    std::string headers = std::move(end.headers);
    return HttpResponse{std::move(end).toMessage(), status, std::move(headers)};
}

} // namespace

std::string_view HttpResponse::header(std::string_view name) const {
    const std::string start = concat(asciiLowerCase(name), ": ");
    for (const std::string_view line : split(headers, '\n')) {
        if (line.starts_with(start)) return line.substr(start.size());
    }
    return {};
}

HttpRequest Net::request(std::string_view method, std::string_view url) const {
    const auto draft = std::make_shared<detail::HttpDraft>();
    draft->channel = std::make_shared<detail::Channel>(detail::Outside::of(stage_));
    draft->job = {.method = std::string(method),
                  .url = std::string(trimmed(url.substr(0, url.find('#')))),
                  .timeoutMilliseconds = 30'000,
                  .limit = usualAnswerLimit};
    // Even with no secret, it drops the answer's headers.
    draft->filter();
    if (!isHttpToken(method)) draft->fault = "the method is not a word such as GET";
    return HttpRequest(draft);
}

HttpRequest HttpRequest::parameter(std::string_view name, std::string_view value) const {
    std::string& url = draft_->job.url;
    url += url.find('?') == std::string::npos ? '?' : '&';
    url += detail::toQuery({{std::string(name), std::string(value)}});
    return *this;
}

HttpRequest HttpRequest::parameter(std::string_view name, const Secret& value) const {
    draft_->holds(value);
    return parameter(name, value.reveal());
}

HttpRequest HttpRequest::header(std::string_view name, std::string_view value) const {
    if (!isHttpToken(name)) {
        draft_->fault = "a header's name is not a word such as Accept";
    } else if (!isPlainAscii(value)) {
        draft_->fault = concat("the header ", name, " holds more than one line of ASCII");
    } else if (asciiLowerCase(name) == "content-type") {
        draft_->type = value;
    } else {
        draft_->job.headers += concat(name, ": ", value, '\n');
    }
    return *this;
}

HttpRequest HttpRequest::header(std::string_view name, const Secret& value) const {
    draft_->holds(value);
    return header(name, value.reveal());
}

HttpRequest HttpRequest::bearer(const Secret& token) const {
    draft_->holds(token);
    return header("Authorization", concat("Bearer ", token.reveal()));
}

HttpRequest HttpRequest::body(std::string_view bytes, std::string_view type) const {
    draft_->job.body = bytes;
    draft_->json.reset();
    draft_->withRecording = false;
    return draft_->type.empty() ? header("Content-Type", type) : *this;
}

HttpRequest HttpRequest::json(const Json& value) const {
    HttpRequest request = body({}, "application/json");
    draft_->json = value;
    return request;
}

HttpRequest HttpRequest::field(std::string_view name, const Json& value) const {
    return json(draft_->json.value_or(Json()).set(name, value));
}

HttpRequest HttpRequest::field(std::string_view name, const Secret& value) const {
    draft_->holds(value);
    return field(name, Json(value.reveal()));
}

HttpRequest HttpRequest::recording() const {
    HttpRequest request = body({}, "application/octet-stream");
    draft_->withRecording = true;
    return request;
}

HttpRequest HttpRequest::timeout(Duration time) const {
    draft_->job.timeoutMilliseconds = std::clamp(toTicks(time * 1000) / ticksPerSecond, 1, 3'600'000);
    return *this;
}

HttpRequest HttpRequest::limit(std::size_t bytes) const {
    draft_->job.limit = std::min(bytes, largestAnswerLimit);
    return *this;
}

HttpRequest HttpRequest::keepHeader(std::string_view name) const {
    draft_->filter().keptHeaders.push_back(asciiLowerCase(name));
    return *this;
}

HttpRequest HttpRequest::secretField(std::string_view name) const {
    draft_->filter().fields.emplace_back(name);
    return *this;
}

HttpRequest HttpRequest::secretAnswer() const {
    draft_->filter().wholeAnswer = true;
    return *this;
}

Pending<HttpResponse> HttpRequest::send() const {
    detail::HttpDraft& draft = *draft_;
    detail::Channel& channel = *draft.channel;
    if (std::exchange(draft.sent, true)) return {draft.channel, readResponse};
    platform::HttpJob job = std::move(draft.job);
    const std::string method = asciiLowerCase(job.method);
    if (!draft.type.empty() && (method == "get" || method == "head"))
        draft.fault = "a GET or HEAD request can have no body";

    if (!draft.fault.empty()) {
        channel.refuse(draft.fault);
    } else if (platform::Network* network = channel.begin()) {
        if (!draft.type.empty()) job.headers += concat("Content-Type: ", draft.type, '\n');
        if (draft.json) job.body = draft.json->toText();
        if (draft.withRecording) job.body = channel.outside().services().journal.file();
        network->fetch(channel.id(), job);
    }
    return {draft.channel, readResponse};
}

} // namespace skiff
