#pragma once

#include "model/edit/editor.h"
#include "model/graph/record_reader.h"

#include <map>

namespace sw {

/// Keeps references right while parts of one save are copied to another that knows the same objects by
/// other paths. An object keeps the target's name and place unless it is told to take the source's.
class NameTranslation {
public:
    /// `counterpart` gives the node of `target` that stands for one of `source`, or a null node.
    NameTranslation(const Snapshot& source, const Snapshot& target,
                    std::function<Node(const Node&)> counterpart);

    /// Call these for all that is to be copied before the others.
    void noteCopied(const Node& sourceLeaf);
    void takePlaceOf(const Node& sourceRecord);

    /// Rewrites what refers to the objects that take another name or place.
    Status updateReferences(Editor& editor);
    /// A source's value, with the paths that the target will have.
    Value valueFor(const Node& source);

private:
    struct Taken {
        ObjectIndex source = noObject;
        bool name = false;
        bool place = false; ///< Its outer, or its level.
    };
    /// What an object of the target is called in the end.
    struct Naming {
        std::string name, path, level;

        bool operator==(const Naming&) const = default;
    };
    using NamingOf = std::function<Naming(ObjectIndex)>;

    ObjectIndex targetFor(ObjectIndex source) const;
    Taken* takenFor(ObjectIndex source);
    Naming finalOfSource(ObjectIndex source);
    Naming finalOfTarget(ObjectIndex target);
    static Naming namingIn(const Snapshot& save, ObjectIndex object);
    static Naming placedIn(const Snapshot& save, ObjectIndex object, std::string_view name,
                           const NamingOf& finalOf);
    static std::optional<std::string> finalText(const Snapshot& save, const Node& leaf,
                                                const NamingOf& finalOf);
    void translate(const Node& source, Value& value);

    const Snapshot& m_source;
    const Snapshot& m_target;
    std::function<Node(const Node&)> m_counterpart;
    std::map<ObjectIndex, Taken> m_taken; ///< By the target's object, as is m_final.
    std::unordered_map<ObjectIndex, Naming> m_final;
};

} // namespace sw
