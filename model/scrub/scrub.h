#pragma once

#include "model/scrub/secrets.h"
#include "model/unread/unread.h"

namespace sw {

/// What became of one secret.
struct Scrubbing {
    std::string standIn{};
    std::size_t count = 0;
    std::vector<std::string> paths{}; ///< Of the first few places, in the result.
};

struct Scrubbed {
    Slice file;
    std::vector<Scrubbing> scrubbings; ///< One for each secret.
    /// Where the result, unpacked and read again, still holds a secret. It must not be given out then.
    std::vector<Error> remains{};
    std::vector<Error> warnings{};
    Unread unread{};
    /// Those of the unread bytes in which no text can be seen: pictures, and what is packed or scrambled.
    std::uint64_t blindBytes = 0;

    /// A sentence or two on how much could not be looked into.
    QString limits() const;
};

/// The save with each secret overwritten by a stand-in of the same size, so that no length or offset moves.
Result<Scrubbed> scrub(const Snapshot& snapshot, std::span<const Secret> secrets,
                       Progress* progress = nullptr);

/// The texts that the user gave, and then the rest of `found`.
std::vector<Secret> withTexts(const QStringList& texts, const std::vector<Secret>& found);

} // namespace sw
