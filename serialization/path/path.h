#pragma once

#include "serialization/tree/tree.h"

namespace sw {

class ChildIndex;

struct PathSegment {
    /// `[key/Id=7]`: the value at these names below an element. No names (`[.=7]`) means the element itself.
    struct Condition {
        std::vector<std::string> names;
        std::string value;
    };
    enum class Kind : std::uint8_t { Name, Index, Selector, AnyChild, AnyDepth };

    Kind kind = Kind::Name;
    std::string name{};
    /// An element's number; after a name or a selector, the C array index or the repeat.
    std::optional<std::uint32_t> index{};
    std::vector<Condition> conditions{}; ///< Of a selector; all must hold.

    std::string text() const;
};

/// An address that means the same in any file. docs/command-line.md gives the grammar.
struct Path {
    std::vector<PathSegment> segments; ///< None for the root.

    static Result<Path> parse(std::string_view text);
    /// Reads a path from the start of `text`, up to white space or one of `=<>!` outside quotes and brackets,
    /// and removes it from `text`.
    static Result<Path> parsePrefix(std::string_view& text);
    /// The same for `PATH=VALUE` as one argument, where only `=` ends the path.
    static Result<Path> parseAssigned(std::string_view& text);
    std::string text() const;
};

/// Every match, in file order. With none it fails, naming the segment and suggesting the nearest name.
/// Many selections in one tree share an `index`.
Result<std::vector<Node>> select(const Node& root, const Path& path, ChildIndex* index = nullptr);
/// Fails unless there is exactly one match.
Result<Node> selectOne(const Node& root, const Path& path, ChildIndex* index = nullptr);
/// The innermost node that exists on the error's path; at worst `root`.
Node placeOf(const Node& root, const Error& error);
/// Whether `node` or one of its ancestors is among the path's matches, without searching the tree.
bool covers(const Path& pattern, const Node& node);

enum class PathStyle : std::uint8_t {
    ByPosition, ///< `SavedActors/3/ActorData`
    ByIdentity, ///< `SavedActors/[ActorName=Door_3]/ActorData`, wherever an element has an identity.
};

/// Spells the paths that select exactly one node. It remembers which names and identities repeat under
/// the parents that it has seen, so use one for many nodes of one unchanging tree.
class PathSpeller {
public:
    explicit PathSpeller(PathStyle style = PathStyle::ByPosition);
    ~PathSpeller();

    std::string pathOf(const Node& node);
    /// The last segment alone.
    std::string segmentOf(const Node& node);

private:
    struct Cache;
    std::unique_ptr<Cache> m_cache;
};

std::string pathOf(const Node& node, PathStyle style = PathStyle::ByPosition);
/// An error that names `node` by its path.
Error errorAt(const Node& node, Message message);

} // namespace sw
