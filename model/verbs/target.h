#pragma once

#include "model/edit/editor.h"

namespace sw {

/// What a path leads to: a node, or with `Bytes/3` one byte of a byte array, which has no nodes below it.
struct Target {
    Node node;
    std::optional<std::uint32_t> byte{};

    /// The byte, or the value of the node's primary leaf; empty when it has none.
    Scalar value() const;
    /// The bare value: a leaf's text, a vector's numbers, or else the JSON of all that the node holds.
    std::string text() const;
    std::string path() const;
};

/// As select(), but the last segment may be a byte's number.
Result<std::vector<Target>> selectTargets(const Node& root, const Path& path, ChildIndex* index = nullptr);
Result<std::vector<Target>> selectTargets(const Node& root, const Path& path, const PathContext& context);
Result<std::vector<Target>> selectTargets(const Snapshot& snapshot, const Path& path);

/// Where the property that ends `path` is absent: the structs that the rest of the path leads to, which
/// could hold it but do not. None if the path ends in anything but a plain name.
std::vector<Node> structsLacking(const Node& root, const Path& path, const PathContext& context);

/// Overwrites byte `at` of a byte array, or appends one if `at` is Editor::atEnd.
Status setByte(Editor& editor, NodeId bytes, std::uint32_t at, std::string_view typed);
Status removeByte(Editor& editor, NodeId bytes, std::uint32_t at);

} // namespace sw
