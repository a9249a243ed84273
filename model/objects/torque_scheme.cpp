#include "model/objects/scheme.h"
#include "serialization/archive/unicode.h"

#include <unordered_map>

namespace sw {
namespace {

/// Objects are declared inside their groups, and referred to by name.
class TorqueScheme final : public Scheme {
public:
    std::vector<SavedObject> collect(const Tree& tree) override
    {
        std::vector<SavedObject> objects;
        collectBelow(tree.root(), noObject, objects);
        return objects;
    }

    bool dependsOn(const Node&) const override { return false; }
    bool isRecordList(NodeId) const override { return false; }
    bool mayRefer(const Shape& shape) const override { return shape.role == Role::ScriptValue; }

    ObjectIndex targetOf(const Node& reference) const override
    {
        const auto found = m_byName.find(lowerCased(reference.text()));
        return found == m_byName.end() ? noObject : found->second;
    }

    Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const override
    {
        const std::string name(target == noObject ? "" : graph().object(target).name);
        for (const NodeId reference : references)
            SW_TRY(editor.set(reference, name));
        return {};
    }

    Result<NodeId> duplicate(Editor& editor, ObjectIndex object,
                             std::optional<std::string_view> name) const override
    {
        Result<NodeId> copy = editor.duplicate(graph().object(object).record);
        if (copy && name)
            SW_TRY(editor.rename(*copy, *name));
        return copy;
    }

    Status rename(Editor& editor, ObjectIndex object, std::string_view name, bool) const override
    {
        return editor.rename(graph().object(object).record, name);
    }

    Result<NodeId> move(Editor&, ObjectIndex, ObjectIndex) const override
    {
        return Core::tr("this object cannot be moved to another outer");
    }

    void check(const Tree&, ProblemList&) const override {}

private:
    void collectBelow(const Node& node, ObjectIndex outer, std::vector<SavedObject>& objects)
    {
        if (node.role() == Role::ScriptObject) {
            const auto index = static_cast<ObjectIndex>(objects.size());
            objects.push_back({.outer = outer,
                               .record = node.id(),
                               .properties = node.id(),
                               .transform = node.child("position").id(),
                               .name = node.name(),
                               .className = node.shape().type.name});
            if (!node.name().empty())
                m_byName.emplace(lowerCased(node.name()), index);
            outer = index;
        }
        for (const Node& child : node.children())
            collectBelow(child, outer, objects);
    }

    std::unordered_map<std::string, ObjectIndex> m_byName;
};

} // namespace

std::unique_ptr<Scheme> makeTorqueScheme()
{
    return std::make_unique<TorqueScheme>();
}

} // namespace sw
