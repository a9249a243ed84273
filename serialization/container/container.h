#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/format/open_options.h"

namespace sw {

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
};

struct Unpacked {
    std::shared_ptr<const Container> container;
    Slice payload;
    std::optional<Error> damage{}; ///< The payload is then the part that could be recovered.
    std::optional<Error> caution{};
};

/// Nothing when the bytes are not in this container; an error when they are, but cannot be unpacked.
using Unpacking = std::optional<Result<Unpacked>>;

} // namespace sw
