#pragma once

#include "model/edit/editor.h"

namespace sw {

/// Subtrees copied from one save, free of its bytes and engine version, to be pasted into any other.
struct Clip {
    static constexpr std::uint32_t version = 1;

    struct Item {
        Value value;
        bool isObject = false;
        bool isTopmost = true;    ///< Otherwise it came along as a child object of an earlier item.
        std::string list{};       ///< The path of what held it.
        std::string name{};       ///< Of an object.
        std::string objectPath{}; ///< What references call it.
        /// The names of its outers, from the outermost, and the field that gives the last by its position.
        std::vector<std::string> outers{};
        std::string outerField{};
        /// The fields that hold its outer's name or path, each as the names down to it, joined by `/`.
        std::vector<std::string> placingFields{};
    };

    std::vector<Item> items;

    /// Objects bring their children along.
    static Clip of(const Snapshot& snapshot, std::span<const NodeId> ids);
    static Result<Clip> fromJson(std::string_view text);
    std::string toJson() const;
};

/// Adds the items at the nearest place at or above `target` that takes their kind; a single value
/// overwrites a target like it. Returns the first node that it made or changed.
Result<NodeId> pasteClip(Editor& editor, NodeId target, const Clip& clip);

/// Gives `target` the value of the clip's one item, whatever their names.
Status pasteClipOver(Editor& editor, NodeId target, const Clip& clip);

} // namespace sw
