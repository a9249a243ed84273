#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/format/open_options.h"
#include "serialization/tree/stream.h"

#include <functional>

namespace sw {

/// Where a place in the original payload is after the edits. Both are counted back from the payload's end,
/// which is the same for a container whether or not another one inside it adds a header.
using Movement = std::function<std::size_t(std::size_t beforeEnd)>;

/// One wrapping around a payload, as found in one file. Containers stack.
class Container {
public:
    virtual ~Container() = default;

    /// Stable, for `info`: "chunks-v2", "length-prefix".
    virtual std::string name() const = 0;
    /// Wraps a payload in the same form, reusing compressed bytes where it is unchanged.
    virtual Result<Bytes> pack(ByteView payload, Progress* progress) const = 0;
    /// How much of the container's own header leads the payload, so that the tree can show it.
    virtual std::size_t headerSizeIn(ByteView) const { return 0; }
    /// Whether the engine's compressing proxy wrote it, so that a byte array's count may lead the payload.
    virtual bool isEngineArchive() const { return false; }
    /// The id of the one format that it can hold, if it belongs to one.
    virtual std::string_view ownFormat() const { return {}; }
    /// pack(), for a container that has boundaries within its payload. `movement` may be empty.
    virtual Result<Bytes> packEdited(ByteView payload, const Movement&, Progress* progress) const
    {
        return pack(payload, progress);
    }
    /// The bytes that it keeps without understanding them.
    virtual std::size_t unreadBytes() const { return 0; }
    /// For one that found Unpacked::others: a container that writes these in their places, where given.
    virtual std::shared_ptr<const Container> withOthers(std::span<const std::optional<PackedBytes>>) const
    {
        return nullptr;
    }
    /// Where it will write its own stream among those.
    virtual std::size_t offset() const { return 0; }
};

struct Unpacked;

/// A further stream among the bytes that a container was found in, or the plain properties after the last.
struct OtherStream {
    Slice stored;
    std::shared_ptr<const Unpacked> unpacked; ///< Its container packs `stored` alone. Plain ones have none.
    std::string label;                        ///< The texts right before it.
};

struct Unpacked {
    std::shared_ptr<const Container> container;
    Slice payload;
    std::optional<Error> damage{}; ///< The payload is then the part that could be recovered.
    std::optional<Error> caution{};
    std::size_t offset = 0; ///< Where it was found, if it had to be searched for.
    std::vector<OtherStream> others{};
};

/// Nothing when the bytes are not in this container; an error when they are, but cannot be unpacked.
using Unpacking = std::optional<Result<Unpacked>>;

} // namespace sw
