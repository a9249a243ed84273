#include "model/import/import.h"

#include "model/base/sequence.h"
#include "model/graph/object_graph.h"
#include "model/import/alignment.h"
#include "model/import/script_objects.h"
#include "model/json/export.h"
#include "model/json/value_literal.h"
#include "model/objects/check.h"
#include "model/verbs/verbs.h"
#include "serialization/path/quoting.h"
#include "serialization/tree/stream.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace sw {
namespace {

constexpr std::string_view literalKey = "@literal";

const Json* literalIn(const Json& json)
{
    return json.type == Json::Type::Object && json.children.size() == 1 ? json.member(literalKey) : nullptr;
}

template <typename T>
Result<T> atLineOf(const Json& json, Result<T> result)
{
    if (!result && result.error().line == 0)
        result.error().line = json.line;
    return result;
}

/// An earlier release exported as hex what it could not decode.
bool spellsItsBytes(const Json& json, const Node& branch)
{
    const std::optional<Bytes> bytes = json.type == Json::Type::String ? fromHex(json.text) : std::nullopt;
    return bytes && branch.isIntact() && bytes->size() >= std::max<std::size_t>(branch.body().size(), 1)
        && asText(branch.bytes()).ends_with(asText(*bytes));
}

/// Today's export of a whole payload that an earlier release exported as hex.
std::optional<std::string> exportOfUndecoded(const Json& json, const Snapshot& save)
{
    const Json* root = json.member("root");
    if (root == nullptr || root->children.size() != 1)
        return std::nullopt;
    for (const char* name : {"@data", "@undecoded"}) {
        const Json* digits = save.root().child(name) ? nullptr : root->member(name);
        std::optional<Bytes> payload = digits != nullptr ? fromHex(digits->text) : std::nullopt;
        const Result<Save> decoded =
            payload ? openSave(Slice(std::move(*payload)), save.save().options) : Error();
        if (!decoded || decoded->info.damage || decoded->tree.root().child(name))
            continue;
        std::string text;
        exportJson(*Snapshot::of(*decoded), [&text](std::string_view piece) { text += piece; });
        return text;
    }
    return std::nullopt;
}

class JsonImporter {
public:
    explicit JsonImporter(Editor& editor)
        : m_editor(editor)
    {
    }

    Status apply(const Node& node, const Json& json) { return atLineOf(json, applyByKind(node, json)); }
    bool changedStructure() const { return m_changedStructure; }

private:
    Status applyByKind(const Node& node, const Json& json)
    {
        // A game may have given a property the marker's name.
        if (const Json* literal = literalIn(json); literal != nullptr && !node.child(literalKey)) {
            const Result<Value> value = valueFromJson(*literal);
            SW_TRY(value);
            m_changedStructure = true;
            return m_editor.assign(node.id(), *value);
        }
        if (node.shape().stream && json.type == Json::Type::String)
            return m_editor.set(node.id(), json.text);
        if (node.isLeaf())
            return applyLeaf(node, json);
        if (spellsItsBytes(json, node))
            return {};
        if (node.kind() != Kind::Struct)
            return json.type == Json::Type::Array ? applyElements(node, json)
                                                  : errorAt(node, Core::tr("expected a JSON array"));
        return json.type == Json::Type::Object ? applyMembers(node, json)
                                               : errorAt(node, Core::tr("expected a JSON object"));
    }

    Status applyLeaf(const Node& leaf, const Json& json)
    {
        if (json.isContainer() || (json.type == Json::Type::Null && leaf.shape().codec != nullptr))
            return errorAt(leaf,
                           Core::tr("expected a single value of type %1").arg(leaf.shape().type.label()));
        if (leaf.kind() == Kind::String && leaf.role() != Role::ScriptValue
            && json.type != Json::Type::String)
            return errorAt(leaf, Core::tr("expected text, found %1").arg(json.text));
        // Malformed UTF-8 is exported with replacement characters, and stays if they did.
        const std::string own = leaf.text();
        if ((leaf.shape().derived && !leaf.shape().measure) || own == json.text
            || quoteText(own) == quoteText(json.text))
            return {};
        const bool isRealForInteger = leaf.kind() == Kind::Integer && json.type == Json::Type::Number
            && json.text.find_first_of(".eE") != std::string::npos;
        if (const Result<double> real = asDouble(json.text); isRealForInteger && real)
            return m_editor.set(leaf.id(), *real);
        return verbs::set(m_editor, leaf.id(), json.text);
    }

    Status applyMembers(const Node& node, const Json& json)
    {
        std::multimap<std::string, Node> unmatched;
        PathSpeller speller;
        for (const Node& child : node.children())
            unmatched.emplace(exportKey(speller, child), child);
        std::vector<Node> partners;
        for (const Json& member : json.children) {
            const auto found = unmatched.lower_bound(member.key);
            partners.push_back(found != unmatched.end() && found->first == member.key ? found->second
                                                                                      : Node());
            if (partners.back())
                unmatched.erase(found);
            else if (!node.shape().resizable)
                return atLineOf<std::monostate>(member,
                                                errorAt(node, Core::tr("there is no %1").arg(member.key)));
        }
        SW_TRY(renameObjects(json, partners, unmatched));
        std::vector<NodeId> missing;
        for (const auto& [key, child] : unmatched) {
            if (!child.shape().derived && child.role() != Role::Header && child.name() != otherStreamsName)
                missing.push_back(child.id());
        }
        SW_TRY(remove(missing));

        for (std::size_t at = 0; at < partners.size(); ++at) {
            const Json& member = json.children[at];
            if (!partners[at]) {
                const Result<NodeId> added =
                    addMember(node, at == 0 ? 0 : partners[at - 1].row() + 1, member);
                SW_TRY(atLineOf(member, added));
                partners[at] = m_editor.node(*added);
            }
            SW_TRY(apply(partners[at], member));
        }
        return {};
    }

    /// An unnamed object is exported under its position.
    static std::string objectNameOf(const Json& member)
    {
        const bool isPosition = member.key.find_first_not_of("0123456789") == std::string::npos;
        return isPosition ? std::string() : member.key.substr(0, member.key.find('['));
    }

    /// A renamed object of a script stays where it is, with its comments and the way it is declared.
    Status renameObjects(const Json& json, std::vector<Node>& partners,
                         std::multimap<std::string, Node>& unmatched)
    {
        for (std::size_t at = 0; at < partners.size() && m_editor.isScript(); ++at) {
            const Json& member = json.children[at];
            if (partners[at] || !describesScriptObject(member))
                continue;
            const auto old = std::find_if(unmatched.begin(), unmatched.end(), [&](const auto& each) {
                return isRenamedScriptObject(each.second, member);
            });
            if (old == unmatched.end())
                continue;
            m_changedStructure = true;
            partners[at] = old->second;
            unmatched.erase(old);
            SW_TRY(atLineOf(member, m_editor.rename(partners[at].id(), objectNameOf(member))));
        }
        return {};
    }

    Result<NodeId> addMember(const Node& node, std::uint32_t row, const Json& member)
    {
        m_changedStructure = true;
        if (m_editor.isScript() && describesScriptObject(member)) {
            const Snapshot& base = m_editor.base();
            return m_editor.insert(node.id(), row,
                                   declarationOf(base.objects(), base.tree(), objectNameOf(member), member));
        }
        PathSegment named{PathSegment::Kind::Name, member.key};
        if (const Result<Path> path = Path::parse(member.key);
            path && path->segments.size() == 1 && path->segments[0].index)
            named = path->segments[0];
        if (named.name.empty())
            named.index.reset();
        if (const Json* literal = literalIn(member)) {
            Result<Value> value = valueFromJson(*literal);
            SW_TRY(value);
            value->name = named.name;
            value->arrayIndex = named.index.value_or(0);
            if (m_editor.traits().spellZeroIndex != nullptr && named.index == 0U)
                m_editor.traits().spellZeroIndex(*value);
            return m_editor.insert(node.id(), row, *value);
        }
        const Result<NodeId> added = verbs::addNamed(m_editor, node.id(), named, std::nullopt, std::nullopt);
        if (verbs::isUntyped(added))
            return errorAt(node,
                           Core::tr("no similar record has %1, so give its type, as in "
                                    "{\"@literal\": {\"type\": \"Int\", \"value\": 5}}")
                               .arg(member.key));
        SW_TRY(added);
        SW_TRY(m_editor.move(*added, row));
        return added;
    }

    Status applyElements(const Node& list, const Json& json)
    {
        const std::vector<ElementSource> sources = alignElements(list, json);
        std::vector<NodeId> before;
        for (const Node& element : list.children())
            before.push_back(element.id());

        // New elements come first, while what they copy is unedited.
        std::vector<NodeId> after;
        std::vector<NodeId> missing = before;
        for (std::size_t at = 0; at < sources.size(); ++at) {
            const ElementSource& source = sources[at];
            if (source.row != newElement && !source.isCopy) {
                after.push_back(std::exchange(missing[source.row], noNode));
                continue;
            }
            const Result<NodeId> added = addElement(list, source.isCopy ? before[source.row] : noNode);
            SW_TRY(atLineOf(json.children[at], added));
            after.push_back(*added);
        }
        std::erase(missing, noNode);
        SW_TRY(remove(missing));
        SW_TRY(arrange(after));
        for (std::size_t row = 0; row < after.size(); ++row)
            SW_TRY(apply(m_editor.node(after[row]), json.children[row]));
        return {};
    }

    /// Puts the elements of one list in this order, with the fewest moves.
    Status arrange(std::span<const NodeId> elements)
    {
        std::vector<IndexPair> rows;
        rows.reserve(elements.size());
        for (std::uint32_t at = 0; at < elements.size(); ++at)
            rows.push_back({at, m_editor.node(elements[at]).row()});
        std::vector<bool> stays(elements.size());
        for (const IndexPair inOrder : longestAscending(rows))
            stays[inOrder.a] = true;
        for (std::size_t at = 0; at < elements.size(); ++at) {
            if (stays[at])
                continue;
            m_changedStructure = true;
            const std::uint32_t next = at == 0 ? 0 : m_editor.node(elements[at - 1]).row() + 1;
            SW_TRY(m_editor.move(elements[at], next > m_editor.node(elements[at]).row() ? next - 1 : next));
        }
        return {};
    }

    Result<NodeId> addElement(const Node& list, NodeId like)
    {
        m_changedStructure = true;
        const auto keepKey = [](NodeId) { return Status(); };
        return like == noNode ? m_editor.appendBlank(list.id(), keepKey) : m_editor.duplicate(like, keepKey);
    }

    Status remove(const std::vector<NodeId>& ids)
    {
        m_changedStructure = m_changedStructure || !ids.empty();
        return m_editor.remove(ids);
    }

    Editor& m_editor;
    bool m_changedStructure = false;
};

Result<const Json*> rootOfExport(const Json& json, const std::string& format)
{
    const Json* version = json.member("savewright");
    const Json* root = json.member("root");
    if (version == nullptr || root == nullptr)
        return Core::tr("this is not an export of Savewright: it lacks \"savewright\" or \"root\"");
    if (const Result<double> number = asDouble(version->text); !number || *number > exportVersion)
        return Core::tr("this export is of version %1 and needs a newer Savewright").arg(version->text);
    if (const Json* exported = json.member("format"); exported != nullptr && exported->text != format)
        return Core::tr("this is the export of a %1 file, but the save is a %2 file")
            .arg(exported->text)
            .arg(format);
    return root;
}

std::vector<Error> errorsIn(const Snapshot& snapshot)
{
    std::vector<Error> errors;
    for (Problem& problem : check(snapshot)) {
        if (problem.severity == Severity::Error)
            errors.push_back(std::move(problem.what));
    }
    return errors;
}

/// An `OuterID` that the export left alone must still name the same object, although records have moved.
Status refuseShiftedOuters(Editor& editor)
{
    const ObjectGraph& before = editor.base().objects();
    const auto after = editor.objects();
    const auto recordOf = [](const ObjectGraph& graph, std::optional<ObjectIndex> index) {
        return index.value_or(noObject) == noObject ? noNode : graph.object(*index).record;
    };
    for (const SavedObject& object : before.objects().first(before.savedCount())) {
        if (!editor.tree().contains(object.record))
            continue;
        for (const Node& field : editor.base().node(object.record).children()) {
            const std::optional<ObjectIndex> outer = before.indexLink(field);
            if (!outer || !editor.tree().contains(field.id()))
                continue;
            const Node now = editor.node(field.id());
            if (now.editStamp() == field.editStamp()
                && recordOf(before, outer) != recordOf(*after, after->indexLink(now)))
                return errorAt(
                    now,
                    Core::tr("this would name another outer, because records have moved; the commands "
                             "remove and duplicate keep objects sound"));
        }
    }
    return {};
}

/// An import changes the tree and nothing else, so its result has to be checked.
Status refuseNewErrors(Editor& editor)
{
    const std::vector<Error> after = errorsIn(*editor.finish());
    if (after.empty())
        return {};
    std::multiset<std::string> known;
    for (const Error& error : errorsIn(editor.base()))
        known.insert(error.message.text());
    if (after.size() <= known.size())
        return {};
    const Error& error = *std::find_if(after.begin(), after.end(), [&known](const Error& candidate) {
        return known.extract(candidate.message.text()).empty();
    });
    return Error{
        Core::tr("the import would damage the save: %1; the commands remove and duplicate keep objects sound")
            .arg(error.message),
        {},
        error.path};
}

} // namespace

Status importJson(Editor& editor, std::string_view text)
{
    editor.noteObjectsUnchecked();
    const Result<Json> json = Json::parse(text);
    SW_TRY(json);
    if (const std::optional<std::string> today = exportOfUndecoded(*json, editor.base()))
        return importJson(editor, *today);
    const Result<const Json*> root = rootOfExport(*json, editor.base().save().info.format);
    SW_TRY(root);
    JsonImporter importer(editor);
    SW_TRY(editor.together([&] { return importer.apply(editor.root(), **root); }));
    if (!importer.changedStructure())
        return {};
    SW_TRY(refuseShiftedOuters(editor));
    return refuseNewErrors(editor);
}

} // namespace sw
