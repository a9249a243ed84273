#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/archive/message.h"

/// Tells what undecoded bytes are, where that is something which no layout could describe.
namespace sw {

enum class Content : std::uint8_t {
    Unknown,
    Sqlite,
    Json,
    Png,
    Jpeg,
    RepeatingXor, ///< This and what follows is scrambled.
    BlockCipher,
    Random,
};

inline bool isPicture(Content content)
{
    return content == Content::Png || content == Content::Jpeg;
}

inline bool isScrambled(Content content)
{
    return content >= Content::RepeatingXor;
}

/// The formats that announce themselves and fill all of `bytes`. It looks only at both ends.
Content announcedContent(ByteView bytes);
/// The same, or else what a sample of the bytes looks like.
Content contentOf(ByteView bytes);
/// The file that `bytes` hold: without a count in front, if one says exactly how many follow.
ByteView withoutCount(ByteView bytes);

/// "this is an SQLite database". Empty for Content::Unknown.
Message describeContent(Content content);
/// `SQLite`, `PNG`; in lower case, a file's suffix. Empty unless the content announces itself.
std::string_view formatNameOf(Content content);

} // namespace sw
