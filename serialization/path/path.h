#pragma once

#include "serialization/path/name_pattern.h"
#include "serialization/tree/tree.h"

#include <functional>

namespace sw {

class ChildIndex;
class ObjectLookup;

struct PathSegment {
    /// `[key/Id=7]`: the value at these names below an element. No names (`[.=7]`) means the element itself.
    struct Condition {
        std::vector<std::string> names;
        std::string value;
        bool glob = false; ///< `[Name~=Enemy_*]`
    };
    enum class Kind : std::uint8_t {
        Name,
        Index,
        Selector,
        AnyChild,
        AnyDepth,
        Object, ///< `@object[Chest_2.Loot]`
        Class,  ///< `@class[BP_Enemy]`
        Struct, ///< `@struct[ItemStack]`
    };

    Kind kind = Kind::Name;
    std::string name{}; ///< Of a child, an object, a class or a struct type.
    /// An element's number; after a name or a selector, the C array index or the repeat.
    std::optional<std::uint32_t> index{};
    std::vector<Condition> conditions{}; ///< All must hold for a match.
    bool glob = false;                   ///< Each `*` in `name` stands for any characters.
    std::vector<NamePattern> outers{};   ///< Of an object, the outermost first.

    /// Whether its matches may lie at any depth, where those of other segments are children.
    bool searches() const { return kind >= Kind::Object; }
    /// Whether only an ObjectLookup can tell its matches.
    bool needsObjects() const { return kind == Kind::Object || kind == Kind::Class; }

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

/// Gives the objects of a tree. It is called only when they are needed, since finding them takes a while.
using ObjectSource = std::function<const ObjectLookup&()>;

/// What following a path may use besides the tree.
struct PathContext {
    ObjectSource objects{};      ///< Without it, `@object` and `@class` match nothing.
    ChildIndex* index = nullptr; ///< Many selections in one tree share one.
    bool suggests = true;        ///< Whether a failure is worth a search for the nearest name.
};

/// Every match, in file order. With none it fails, naming the segment and suggesting the nearest name.
/// Many selections in one tree share an `index`.
Result<std::vector<Node>> select(const Node& root, const Path& path, ChildIndex* index = nullptr);
Result<std::vector<Node>> select(const Node& root, const Path& path, const PathContext& context);
/// Fails unless there is exactly one match.
Result<Node> selectOne(const Node& root, const Path& path, ChildIndex* index = nullptr);
Result<Node> selectOne(const Node& root, const Path& path, const PathContext& context);
/// The innermost node that exists on the error's path; at worst `root`.
Node placeOf(const Node& root, const Error& error);
/// Whether `node` or one of its ancestors is among the path's matches, without searching the tree.
bool covers(const Path& pattern, const Node& node);
bool covers(const Path& pattern, const Node& node, const PathContext& context);

enum class PathStyle : std::uint8_t {
    ByPosition, ///< `SavedActors/3/ActorData`
    ByIdentity, ///< `SavedActors/[ActorName=Door_3]/ActorData`, wherever an element has an identity.
};

/// Spells the paths that select exactly one node. It remembers which names and identities repeat under
/// the parents that it has seen, so use one for many nodes of one unchanging tree.
class PathSpeller {
public:
    explicit PathSpeller(PathStyle style = PathStyle::ByPosition);
    /// By identity, it writes `@object[Chest_2.Loot]` for a record whose path would need a repeat number.
    PathSpeller(PathStyle style, ObjectSource objects);
    ~PathSpeller();

    std::string pathOf(const Node& node);
    /// The last segment alone.
    std::string segmentOf(const Node& node);
    /// The same, before it is spelled. `node` is not the root.
    PathSegment stepTo(const Node& node);

private:
    struct Cache;

    std::string pathOf(const Node& node, bool& countsRepeats);

    std::unique_ptr<Cache> m_cache;
};

std::string pathOf(const Node& node, PathStyle style = PathStyle::ByPosition);
/// An error that names `node` by its path.
Error errorAt(const Node& node, Message message);

} // namespace sw
