#include "model/audit/audit.h"

#include "model/project/save_schema.h"
#include "serialization/schema/presence.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

using schema::Binding;
using Finding = AuditFinding::Kind;

/// Whether each value of one type is also a value of the other.
bool widens(const TypeName& from, const TypeName& to)
{
    static const std::multimap<std::string_view, std::string_view> wider{
        {"Int8", "Int16"},    {"Byte", "Int16"},   {"Byte", "UInt16"},   {"Int16", "Int"},
        {"Int16", "Float"},   {"UInt16", "Int"},   {"UInt16", "UInt32"}, {"UInt16", "Float"},
        {"Int", "Int64"},     {"Int", "Double"},   {"UInt32", "Int64"},  {"UInt32", "UInt64"},
        {"UInt32", "Double"}, {"Float", "Double"}, {"Name", "Str"},      {"Object", "SoftObject"}};
    const auto [begin, end] = wider.equal_range(from.name);
    return from.parameters.empty() && std::any_of(begin, end, [&to](const auto& step) {
               return step.second == to.name || widens({std::string(step.second)}, to);
           });
}

/// `stored` with each part that is not as declared widened; nothing if one cannot be.
std::optional<TypeName> widened(const schema::Schema& schema, TypeName stored, const TypeName& declared)
{
    if (schema::isStoredAs(schema, stored, declared))
        return stored;
    if (const TypeName target = schema.storedType(declared, false); widens(stored, target))
        return target;
    // A byte array has no elements of its own to convert.
    if (stored.name != declared.name || !isContainerType(stored.name)
        || stored == TypeName{"Array", {{"Byte"}}})
        return std::nullopt;
    for (std::size_t at = 0; at < stored.parameters.size(); ++at) {
        const std::optional<TypeName> part = widened(schema, stored.parameters[at], declared.parameter(at));
        if (!part)
            return std::nullopt;
        stored.parameters[at] = *part;
    }
    return stored;
}

/// What the tag itself says: of a guessed container, only the kinds of its elements.
TypeName recordedTypeOf(const Node& property)
{
    TypeName type = property.shape().type;
    if (property.shape().guessed && isContainerType(type.name)) {
        for (TypeName& parameter : type.parameters)
            parameter.parameters.clear();
    }
    return type;
}

class Auditor {
public:
    Auditor(const schema::Binder& binder, Progress* progress)
        : m_binder(binder)
        , m_schema(binder.schema())
        , m_progress(progress)
    {
    }

    std::vector<AuditFinding> run(const Node& root)
    {
        visit(root, m_binder.bind(root));
        return std::move(m_findings);
    }

private:
    AuditFinding& add(Finding kind, const Node& node, Message message)
    {
        return m_findings.emplace_back(
            AuditFinding{kind, node.id(), {std::move(message), {}, m_speller.pathOf(node)}});
    }

    void visit(const Node& node, const Binding& binding)
    {
        // Only a tagged list names its members; the parts of a native struct are our own reading.
        const bool isProperty = binding.owner != nullptr && !binding.isElement && !binding.owner->native
            && !node.shape().pinned && node.parent().shape().resizable;
        if (isProperty && !isLoaded(node, binding))
            return;
        if (const std::optional<schema::Stray> stray = schema::strayIn(m_schema, node, binding))
            addStray(node, *stray);
        if (node.shape().isPacked() || isCancelled(m_progress))
            return;
        for (const Node& child : node.children())
            visit(child, m_binder.bind(child, binding));
    }

    void addStray(const Node& leaf, const schema::Stray& stray)
    {
        const bool isGone =
            stray.names == schema::Stray::Names::Asset || stray.names == schema::Stray::Names::Row;
        if (stray.redirectedTo.empty())
            add(isGone ? Finding::Missing : Finding::Invalid, leaf, stray.why);
        else
            add(Finding::Renamed, leaf, stray.why).value = stray.redirectedTo;
    }

    /// Adds what is wrong with a property itself. False if nothing inside it matters any more.
    bool isLoaded(const Node& property, const Binding& binding)
    {
        const std::string_view label = property.shape().label();
        const std::string& owner = binding.owner->name;
        if (!binding.member || binding.member->origin.isLearned()) {
            if (!m_schema.isComplete(*binding.owner))
                return true;
            add(Finding::Removed, property,
                Core::tr("%1 has no %2 any more, so its value is dropped").arg(owner).arg(label));
            return false;
        }
        const schema::Member& member = *binding.member.member;
        if (member.transient) {
            add(Finding::Removed, property,
                Core::tr("%2 of %1 is transient now, so its value is dropped").arg(owner).arg(label));
            return false;
        }
        if (member.arraySize != 0 && property.shape().arrayIndex >= member.arraySize) {
            add(Finding::Removed, property,
                Core::tr("%2 of %1 has only %3 elements now, so this one is dropped")
                    .arg(owner)
                    .arg(label)
                    .arg(member.arraySize));
            return false;
        }
        const TypeName stored = recordedTypeOf(property);
        const std::optional<TypeName> fitting = widened(m_schema, stored, member.type);
        const bool isRenamed = binding.member.match != schema::FoundMember::Match::Name;
        if (fitting != stored) {
            AuditFinding& finding = add(Finding::Retyped, property,
                                        Core::tr("%1 was saved as %2, and is %3 now")
                                            .arg(label)
                                            .arg(stored.label())
                                            .arg(member.type.label()));
            if (fitting && property.kind() != Kind::Opaque && !property.shape().guessed)
                finding.type = fitting;
            if (finding.type && isRenamed && !property.parent().child(member.name))
                finding.name = member.name;
            return fitting.has_value();
        }
        if (isRenamed)
            addRenamed(property, binding.member);
        return true;
    }

    void addRenamed(const Node& property, const schema::FoundMember& member)
    {
        // A Blueprint struct's member also gets a new stored name when its label stays.
        const bool byLabel = property.shape().label() != blueprintLabel(member->name);
        Message message = member.match == schema::FoundMember::Match::Redirect
            ? Core::tr("%1 is now %2, and loads only as long as the redirect stays")
            : Core::tr("%1 is now %2, and a packaged game may drop it");
        AuditFinding& finding = add(Finding::Renamed, property,
                                    std::move(message)
                                        .arg(byLabel ? property.shape().label() : property.name())
                                        .arg(byLabel ? blueprintLabel(member->name) : member->name));
        if (!property.parent().child(member->name))
            finding.name = member->name;
    }

    const schema::Binder& m_binder;
    const schema::Schema& m_schema;
    Progress* m_progress;
    PathSpeller m_speller;
    std::vector<AuditFinding> m_findings;
};

} // namespace

std::string_view AuditFinding::word() const
{
    constexpr std::array<std::string_view, 5> words{"removed", "renamed", "retyped", "invalid", "missing"};
    return words[static_cast<std::size_t>(kind)];
}

std::vector<AuditFinding> audit(const Snapshot& snapshot, Progress* progress)
{
    const std::optional<schema::Binder> binder = binderFor(snapshot);
    return binder ? Auditor(*binder, progress).run(snapshot.root()) : std::vector<AuditFinding>();
}

std::optional<Error> whyUnaudited(const Snapshot& snapshot)
{
    const std::optional<schema::Binder> binder = binderFor(snapshot);
    const std::string& saveClass = snapshot.save().info.saveClass;
    if (!binder || saveClass.empty())
        return std::nullopt;
    const schema::Type* type = binder->bind(snapshot.root()).type;
    if (type != nullptr && !type->origin.isLearned())
        return std::nullopt;
    return Error{
        Core::tr("the project does not declare %1, so its own properties were not compared").arg(saveClass)};
}

std::vector<AuditFinding> withoutRepeats(std::vector<AuditFinding> findings)
{
    std::vector<AuditFinding> firsts;
    std::map<std::string, std::pair<std::size_t, std::size_t>> seen; // The place of the first, and the count.
    for (AuditFinding& finding : findings) {
        auto& [place, count] = seen[finding.what.message.text()];
        if (count++ == 0) {
            place = firsts.size();
            firsts.push_back(std::move(finding));
        }
    }
    for (const auto& [text, repeats] : seen) {
        if (Message& message = firsts[repeats.first].what.message; repeats.second > 1)
            message = Core::tr("%1 (more places: %2)").arg(message).arg(repeats.second - 1);
    }
    return firsts;
}

Status migrate(Editor& editor, std::span<const AuditFinding> findings)
{
    return editor.together([&]() -> Status {
        // From the inside out, because a property that is made again has new nodes below it.
        for (auto finding = findings.rbegin(); finding != findings.rend(); ++finding) {
            if (finding->value)
                SW_TRY(editor.set(finding->node, *finding->value));
            if (!finding->name && !finding->type)
                continue;
            const Node old = editor.node(finding->node);
            const NodeId parent = old.parent().id();
            const std::uint32_t row = old.row();
            Value value = valueOf(old);
            value.name = finding->name.value_or(value.name);
            value.type = finding->type.value_or(value.type);
            SW_TRY(editor.remove({&finding->node, 1}));
            SW_TRY(editor.insert(parent, row, value));
        }
        return {};
    });
}

} // namespace sw
