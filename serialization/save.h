#pragma once

#include "serialization/container/container.h"
#include "serialization/format/format.h"

namespace sw {

/// A file as it was opened. It never changes: edits are made to copies of `tree`.
struct Save {
    Slice file;
    Slice payload;                                            ///< What `tree` indexes.
    std::vector<std::shared_ptr<const Container>> containers; ///< Outermost first.
    Tree tree;
    SaveInfo info;
    OpenOptions options;            ///< As given, without the progress.
    std::vector<RouteStep> route{}; ///< How it was opened: each container, then the format.

    /// The payload without any container's header: what `unpack` writes.
    ByteView unpacked() const;
};

/// Unpacks and decodes a file. What nothing recognises opens as one opaque node. It fails only for a
/// container that cannot be unpacked (Oodle with no library, say), a limit, or a cancel.
Result<Save> openSave(const Slice& file, const OpenOptions& options = {});

struct WriteOptions {
    bool reencode = false; ///< Encode every decoded value afresh instead of copying its bytes.
    bool salvage = false;  ///< Write what could be read of a damaged save as a sound one.
    Progress* progress = nullptr;
};

/// The file that holds `edited`, a copy of `save.tree`, in the same containers. It is verified: the result
/// is unpacked, decoded and compared with the tree. Without edits it is the original file.
Result<Slice> writeSave(const Save& save, const Tree& edited, const WriteOptions& options = {});

/// The size of all the Kind::Opaque values in a tree.
std::uint64_t opaqueBytes(const Tree& tree);

} // namespace sw
