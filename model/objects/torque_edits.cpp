#include "model/graph/torque_reader.h"
#include "model/objects/object_rules.h"
#include "serialization/archive/unicode.h"
#include "serialization/torque/lexer.h"
#include "serialization/torque/literals.h"
#include "serialization/torque/rules.h"
#include "serialization/torque/script_nodes.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace sw {
namespace {

using NewScriptNames = std::unordered_map<std::string, std::string>;

/// Whether `name` stands in `script` as a word of its own. Both are in lower case.
bool mentionsScriptName(std::string_view script, std::string_view name)
{
    const auto joinsWord = [script](std::size_t at) {
        const char letter = at < script.size() ? script[at] : ' ';
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
    };
    for (std::size_t at = script.find(name); at != std::string_view::npos; at = script.find(name, at + 1)) {
        if (!joinsWord(at - 1) && !joinsWord(at + name.size()))
            return true;
    }
    return false;
}

/// The code that a leaf holds: unmodelled script, an expression, or a string such as a button's command.
std::string scriptCodeIn(const Node& leaf)
{
    if (leaf.kind() == Kind::Opaque)
        return torque::decodeText(leaf.body(), torque::encodingOf(leaf));
    std::string text = leaf.text();
    const bool isCode =
        torque::isExpression(leaf) || leaf.shape().readOnly || text.find('(') != std::string::npos;
    return isCode ? text : std::string();
}

/// Visits the statements that act on an object by name, such as `Door.open();`, with the name in lower case.
template <typename Visitor>
void forEachScriptReceiver(const Node& root, Visitor visit)
{
    for (const Node& statement : root.children()) {
        if (const std::string_view name = torque::receiverOf(statement.name());
            !name.empty() && !torque::isObject(statement))
            visit(statement, lowerCased(name));
    }
}

/// Names are global, and script that is kept as text may mention them.
class TorqueRules final : public ObjectRules {
public:
    explicit TorqueRules(const TorqueReader& reader)
        : m_reader(reader)
        , m_graph(reader.graph())
    {
    }

    Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const override
    {
        const std::string name(target == noObject ? "" : m_graph.object(target).name);
        if (target != noObject && !torque::isIdentifier(name))
            return Core::tr("script refers to objects by name, so give this one a name first");
        for (const NodeId id : references) {
            const Node reference = editor.node(id);
            if (name.empty() && reference.name() == torque::node_name::source)
                editor.warn(errorAt(reference, Core::tr("the copy source %1 is gone").arg(reference.text())));
            else
                SW_TRY(editor.set(id, name));
        }
        return {};
    }

    Status remove(Editor& editor, std::span<const ObjectIndex> objects) const override
    {
        SW_TRY(removeRecords(editor, m_graph, objects));
        const ObjectSet gone = setOf(m_graph, objects);
        ProblemList orphans;
        forEachScriptReceiver(editor.root(), [&](const Node& statement, const std::string& name) {
            if (const Namesakes named = m_reader.namesakesOf(name); named.count == 1 && gone[named.last])
                orphans.warning(statement, Core::tr("the object that this statement acts on is gone"));
        });
        passOn(orphans, editor);
        return {};
    }

    Result<NodeId> duplicate(Editor& editor, ObjectIndex object,
                             std::optional<std::string_view> name) const override
    {
        if (name)
            SW_TRY(requireUnused(editor, object, *name, noObject));
        Result<NodeId> copy = editor.duplicate(m_graph.object(object).record);
        SW_TRY(copy);
        const Result<NewScriptNames> names = nameCopies(editor, *copy, name);
        SW_TRY(names);
        SW_TRY(refuseNameOfClass(editor, *copy));
        SW_TRY(rewriteValues(editor, editor.node(*copy), *names));
        if (const Node condition = editor.node(*copy).child(torque::node_name::condition))
            editor.warn(
                errorAt(condition, Core::tr("the copy is created under the same condition as the original")));
        return copy;
    }

    Status rename(Editor& editor, ObjectIndex object, std::string_view name,
                  bool updateReferences) const override
    {
        const SavedObject& saved = m_graph.object(object);
        if (const Status usable = torque::requireIdentifier(name); !usable)
            return errorAt(editor.node(saved.record), usable.error().message);
        SW_TRY(requireUnused(editor, object, name, object));
        const std::string oldName = lowerCased(saved.name);
        const std::uint32_t namesakes = m_reader.namesakesOf(oldName).count;
        SW_TRY(editor.rename(saved.record, name));
        SW_TRY(refuseNameOfClass(editor, saved.record));
        if (!updateReferences || namesakes == 0)
            return {};
        if (namesakes > 1) {
            editor.warn(
                errorAt(editor.node(saved.record),
                        Core::tr("another object is named %1, so what refers to that name was left as it is")
                            .arg(saved.name)));
            return {};
        }
        const Result<std::vector<NodeId>> values =
            rewriteValues(editor, editor.root(), {{oldName, std::string(name)}});
        SW_TRY(values);
        const Result<std::vector<NodeId>> statements = rewriteReceivers(editor, oldName, name);
        SW_TRY(statements);
        // Script does not say which values are links, so the user hears of each that was taken for one.
        ProblemList followers;
        for (const std::vector<NodeId>& ids : {*values, *statements}) {
            for (const NodeId id : ids)
                followers.warning(editor.node(id),
                                  Core::tr("this named %1, and now names %2").arg(saved.name).arg(name));
        }
        passOn(followers, editor);
        if (!equalsIgnoringCase(oldName, name))
            warnOfMentions(editor, saved.name);
        return {};
    }

    Result<NodeId> move(Editor& editor, ObjectIndex object, ObjectIndex outer) const override
    {
        const Node record = editor.node(m_graph.object(object).record);
        const NodeId id = record.id();
        const NodeId group = outer == noObject ? editor.root().id() : m_graph.object(outer).record;
        if (record.parent().id() == group)
            return id;
        const Result<Value> value = torque::verbatimValue(record);
        SW_TRY(value);
        // Out of all groups it goes next to the one that held it: before the statements that may use it.
        Node top = record;
        while (top.parent().parent())
            top = top.parent();
        Result<NodeId> moved =
            editor.insert(group, outer == noObject ? top.row() + 1 : Editor::atEnd, *value);
        SW_TRY(moved);
        SW_TRY(editor.remove({&id, 1}));
        return moved;
    }

    Status reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const override
    {
        return editor.move(m_graph.object(object).record, row);
    }

    Result<NodeId> insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const override
    {
        Result<NodeId> added = editor.insert(list, row, record);
        if (added && torque::isObject(editor.node(*added))
            && m_reader.namesakesOf(lowerCased(record.name)).count > 0)
            editor.warn(errorAt(editor.node(*added), nameIsTaken(record.name)));
        // A copy keeps a name that its own engine took.
        if (added && record.children.empty())
            SW_TRY(refuseNameOfClass(editor, *added));
        return added;
    }

    void check(const Tree& tree, ProblemList& problems) const override
    {
        const auto report = [&problems](const Node& node, std::string_view name, const Namesakes& named) {
            if (named.count > 1)
                problems.error(
                    node,
                    Core::tr("the name %1 is not unique: %2 objects have it").arg(name).arg(named.count));
        };
        m_reader.forEachReference(
            tree.root(), [&](const Node& value) { report(value, value.text(), m_reader.namedBy(value)); });
        forEachScriptReceiver(tree.root(), [&](const Node& statement, const std::string& name) {
            report(statement, torque::receiverOf(statement.name()), m_reader.namesakesOf(name));
        });
        checkDeclarations(tree, problems);
    }

private:
    torque::ClassNames classNames() const
    {
        torque::ClassNames classes;
        for (const SavedObject& object : m_graph.objects())
            classes.add(object.className);
        return classes;
    }

    Status refuseNameOfClass(Editor& editor, NodeId record) const
    {
        const Node object = editor.node(record);
        const Status allowed = classNames().checkNameOf(object);
        return allowed ? Status() : editor.refuseUnlessForced(errorAt(object, allowed.error().message));
    }

    /// These are warnings, because older engines take them, or another file may declare the object first.
    void checkDeclarations(const Tree& tree, ProblemList& problems) const
    {
        const torque::ClassNames classes = classNames();
        for (ObjectIndex index = 0; index < m_graph.savedCount(); ++index) {
            const SavedObject& object = m_graph.object(index);
            const Node record = tree.node(object.record);
            if (const Status allowed = classes.checkNameOf(record); !allowed)
                problems.warning(record, allowed.error().message);
            const Node source = record.child(torque::node_name::source);
            if (const Namesakes named = source ? m_reader.namedBy(source) : Namesakes();
                named.count == 1 && named.last > index)
                problems.warning(
                    source,
                    Core::tr("%1 is declared further down, so the engine cannot copy from it here")
                        .arg(source.text()));
        }
    }

    static Message nameIsTaken(std::string_view name)
    {
        return Core::tr("another object is named %1 already").arg(name);
    }

    Status requireUnused(const Editor& editor, ObjectIndex object, std::string_view name,
                         ObjectIndex owner) const
    {
        const Namesakes named = m_reader.namesakesOf(lowerCased(name));
        if (named.count > 1 || (named.count == 1 && named.last != owner))
            return errorAt(editor.node(m_graph.object(object).record), nameIsTaken(name));
        return {};
    }

    /// Names are global, so each named object in a copy needs a new one.
    Result<NewScriptNames> nameCopies(Editor& editor, NodeId copy, std::optional<std::string_view> name) const
    {
        std::vector<NodeId> copies;
        walk(editor.node(copy), [&copies](const Node& node) {
            if (torque::isObject(node))
                copies.push_back(node.id());
            return torque::isObject(node);
        });
        NewScriptNames names;
        std::unordered_set<std::string> given;
        std::unordered_map<std::string, std::string> lastByStem;
        for (const NodeId id : copies) {
            const std::string old = editor.node(id).name();
            std::string fresh(id == copy ? name.value_or("") : "");
            if (id != copy || !name) {
                if (!torque::isIdentifier(old))
                    continue;
                // Counting on from the last name with this stem keeps a large group from taking quadratic
                // time.
                std::string& last = lastByStem[old.substr(0, old.find_last_not_of("0123456789") + 1)];
                fresh = last = unusedName(last.empty() ? old : last, [&](std::string_view candidate) {
                    return m_reader.namesakesOf(lowerCased(candidate)).count > 0
                        || given.contains(lowerCased(candidate));
                });
            }
            SW_TRY(editor.rename(id, fresh));
            given.insert(lowerCased(fresh));
            if (torque::isIdentifier(old))
                names[lowerCased(old)] = fresh;
        }
        return names;
    }

    Result<std::vector<NodeId>> rewriteValues(Editor& editor, const Node& scope,
                                              const NewScriptNames& names) const
    {
        std::vector<std::pair<NodeId, std::string>> rewrites;
        m_reader.forEachReference(scope, [&](const Node& value) {
            if (const auto found = names.find(lowerCased(value.text()));
                found != names.end() && m_reader.namedBy(value).count > 0)
                rewrites.emplace_back(value.id(), found->second);
        });
        std::vector<NodeId> rewritten;
        for (const auto& [id, name] : rewrites) {
            SW_TRY(editor.set(id, name));
            rewritten.push_back(id);
        }
        return rewritten;
    }

    static Result<std::vector<NodeId>> rewriteReceivers(Editor& editor, const std::string& oldName,
                                                        std::string_view name)
    {
        std::vector<std::pair<NodeId, std::string>> renames;
        forEachScriptReceiver(editor.root(), [&](const Node& statement, const std::string& receiver) {
            if (receiver == oldName)
                renames.emplace_back(statement.id(),
                                     std::string(name) + statement.name().substr(oldName.size()));
        });
        std::vector<NodeId> rewritten;
        for (const auto& [id, statementName] : renames) {
            SW_TRY(editor.rename(id, statementName));
            rewritten.push_back(id);
        }
        return rewritten;
    }

    static void warnOfMentions(Editor& editor, std::string_view oldName)
    {
        const std::string word = lowerCased(oldName);
        ProblemList mentions;
        walk(editor.root(), [&](const Node& node) {
            if (node.isLeaf() && mentionsScriptName(lowerCased(scriptCodeIn(node)), word))
                mentions.warning(node,
                                 Core::tr("this script mentions %1, and was left as it is").arg(oldName));
            else if (node.role() == Role::ScriptValue && equalsIgnoringCase(node.text(), oldName))
                mentions.warning(node, Core::tr("this only spells %1, and was left as it is").arg(oldName));
            return true;
        });
        passOn(mentions, editor);
    }

    static void passOn(ProblemList& problems, Editor& editor)
    {
        for (Problem& problem : problems.take())
            editor.warn(std::move(problem.what));
    }

    const TorqueReader& m_reader;
    const ObjectGraph& m_graph;
};

} // namespace

std::unique_ptr<ObjectRules> makeTorqueRules(const TorqueReader& reader)
{
    return std::make_unique<TorqueRules>(reader);
}

} // namespace sw
