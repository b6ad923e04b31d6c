// The sentence that tells a player what a recording holds.

#include "replay/system_state.hpp"

#include <skiff/core/strings.hpp>

namespace skiff {

std::string detail::describeRecording(unsigned contents, bool full, const RecordingWords& words) {
    std::string list = words.input;
    // In the order of Journal::Content.
    for (const std::string* phrase : {&words.saves, &words.typed, &words.pasted, &words.files, &words.address,
                                      &words.clock, &words.network}) {
        if ((contents & 1) != 0) list += concat(words.separator, *phrase);
        contents >>= 1;
    }
    std::string sentence = concat(words.opening, list, words.closing);
    if (full) sentence += concat(' ', words.incomplete);
    return sentence;
}

std::string System::describeRecording() const {
    detail::Journal& journal = state_->journal;
    const std::string answer = journal.poll(Hasher().add("contents"), [&journal](ByteWriter& out) {
        out.whole(journal.contents());
        out.byte(journal.full() ? 1 : 0);
    });
    ByteReader in(answer);
    const auto contents = static_cast<unsigned>(in.whole());
    return detail::describeRecording(contents, in.byte() != 0, state_->recordingWords);
}

void System::setRecordingWords(RecordingWords words) {
    state_->recordingWords = std::move(words);
}

} // namespace skiff
