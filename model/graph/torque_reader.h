#pragma once

#include "model/graph/object_reader.h"

#include <unordered_map>

namespace sw {

/// The objects that have one name.
struct Namesakes {
    ObjectIndex last = noObject; ///< The one that the engine finds.
    std::uint32_t count = 0;
};

/// Torque's way: objects are declared inside their groups, and referred to by name in any letter case.
class TorqueReader final : public ObjectReader {
public:
    std::vector<SavedObject> collect(const Tree& tree) override;
    bool dependsOn(const Node& leaf) const override;
    bool mayRefer(const Shape& shape) const override { return shape.role == Role::ScriptValue; }
    ObjectIndex targetOf(const Node& reference) const override { return namedBy(reference).last; }
    bool needs(const Node& reference, const ObjectSet& objects) const override;

    Namesakes namesakesOf(const std::string& lowerName) const;
    Namesakes namedBy(const Node& value) const;

private:
    void collectObject(const Node& record, ObjectIndex outer, std::vector<SavedObject>& objects);

    std::unordered_map<std::string, Namesakes> m_byName; ///< By name in lower case.
    KeptTexts m_texts;
};

} // namespace sw
