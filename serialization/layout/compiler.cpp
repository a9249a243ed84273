#include "serialization/layout/compiler.h"

#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw::layout {
namespace {

constexpr std::size_t mostCompileSteps = 400'000;
constexpr int deepestNesting = 160;

bool holdsInteger(const Type& type)
{
    return type.form == Type::Form::PackedInt
        || (type.form == Type::Form::Leaf && !type.enumeration
            && primitiveShape(type.primitive).kind == Kind::Integer);
}

bool hasLength(const Type& type)
{
    return type.form == Type::Form::Sequence || type.form == Type::Form::Bytes;
}

} // namespace

Result<const Field*> Compiler::compile(const StructDecl& type)
{
    return attempt([&] {
        m_statement = type.head.last(1);
        return &newField({}, *structType(fresh({type.name}, {})));
    });
}

Result<const Field*> Compiler::compile(const FunctionDecl& function)
{
    return attempt([&] {
        m_statement = function.head;
        const Variable* subject = m_serializers.subjectOf(function);
        const Place whole = fresh(subject != nullptr ? subject->type : TypeRef{function.scope}, {});
        std::vector<std::optional<Place>> arguments(function.parameters.size());
        if (subject != nullptr)
            arguments[subject - function.parameters.data()] = whole;
        const Place self = subject != nullptr ? fresh({function.scope}, {}) : whole;
        Type& type = recordType(whole, &function, {}, [&] { run(function, self, arguments); });
        if (type.record->steps.empty())
            fail(Core::tr("this function reads nothing from an archive"));
        return &newField({}, type);
    });
}

Result<const Field*> Compiler::attempt(const std::function<const Field*()>& build)
{
    Frame outermost;
    const Scoped frame(m_frame, m_frame != nullptr ? m_frame : &outermost);
    const Scoped statement(m_statement, m_statement);
    const Scoped style(m_style, m_style);
    try {
        if (m_context == nullptr && m_declarations.widthNote) {
            m_statement = *m_declarations.widthNote;
            m_style.doubles = widthFrom(annotation(m_statement, "width"));
        }
        return build();
    } catch (const Stop& stop) {
        return stop.error;
    }
}

void Compiler::fail(Message why) const
{
    throw Stop{errorAt(m_statement.empty() ? 0 : m_statement.back().line, std::move(why))};
}

void Compiler::failNotUnderstood(Tokens code) const
{
    throw Stop{
        errorAt(code[0].line,
                Core::tr("\"%1\" uses the archive in a way that is not understood").arg(excerpt(code)))};
}

void Compiler::spend()
{
    if (++m_spent > mostCompileSteps)
        fail(Core::tr("the layout is too large"));
    if (m_nesting > deepestNesting)
        fail(Core::tr("the code is nested too deeply"));
}

Compiler::Place Compiler::fresh(TypeRef type, std::string name)
{
    return {std::move(type), std::move(name), '#' + std::to_string(++m_keys)};
}

/// `source` is what the record is made from, or null for one that cannot hold itself.
Type& Compiler::recordType(const Place& place, const void* source, const std::vector<ExprPtr>& arguments,
                           const Body& body)
{
    spend();
    Type& type = m_program.types.emplace_back(
        Type{Type::Form::Record, TypeName::ofStruct(withoutTypePrefix(place.type.name))});
    for (const OpenRecord& open : m_open) {
        if (source != nullptr && open.source == source && open.mode == m_style.mode
            && open.arguments == arguments) {
            open.record->isRecursive = true;
            type.record = open.record;
            return type;
        }
    }
    Record& record = m_program.records.emplace_back();
    type.record = &record;
    record.parent = m_context != nullptr && !place.name.empty() ? m_context->record : nullptr;
    record.nameInParent = place.name;
    record.firstSlot = static_cast<std::uint32_t>(m_program.slotTable.size());
    const std::size_t firstUse = m_uses.size();
    const std::size_t firstType = m_program.types.size();
    const std::size_t firstRecord = m_program.records.size();

    std::vector<OpenRecord> nowOpen = m_open;
    nowOpen.push_back({source, m_style.mode, arguments, &record});
    const Scoped open(m_open, std::move(nowOpen));
    const Scoped nesting(m_nesting, m_nesting + 1);
    Context context{&record, &record.steps, place.key};
    const Scoped current(m_context, &context);
    body();
    if (!context.awaited.empty())
        throw Stop{context.awaited.begin()->second};
    finishRecord(record, firstUse);

    // What leads back to this record depends on all that it does, which was not known then.
    const std::vector<std::uint32_t> inherited =
        usesSince(firstUse, record.isRecursive ? record.firstSlot : 0);
    for (std::size_t at = firstType; at < m_program.types.size() && !inherited.empty(); ++at)
        m_program.types[at].inputs.insert(m_program.types[at].inputs.end(), inherited.begin(),
                                          inherited.end());
    for (std::size_t at = firstRecord; at < m_program.records.size() && !inherited.empty(); ++at)
        m_program.records[at].inputs.insert(m_program.records[at].inputs.end(), inherited.begin(),
                                            inherited.end());
    return type;
}

void Compiler::finishRecord(Record& record, std::size_t firstUse)
{
    record.endSlot = static_cast<std::uint32_t>(m_program.slotTable.size());
    // Its values do not outlast its reading, so the code after it cannot have them.
    for (auto value = m_values.lower_bound(m_context->selfKey + '.');
         record.isRecursive && value != m_values.end() && value->first.starts_with(m_context->selfKey + '.');
         ++value)
        value->second = nullptr;
    record.inputs = usesSince(firstUse, record.endSlot);
    std::erase_if(record.inputs, [&](std::uint32_t slot) {
        return slot >= record.firstSlot && (m_program.slotTable[slot].owner == &record || !pathTo(slot));
    });
}

std::vector<std::uint32_t> Compiler::usesSince(std::size_t firstUse, std::uint32_t below) const
{
    const std::set<std::uint32_t> used(m_uses.begin() + firstUse, m_uses.end());
    return {used.begin(), used.lower_bound(below)};
}

Field& Compiler::newField(std::string name, const Type& type)
{
    spend();
    return m_program.fields.emplace_back(
        Field{std::move(name), &type, m_statement.empty() ? 0 : m_statement.back().line});
}

void Compiler::addField(const Place& place, Type& type)
{
    if (m_frame->doubtfulExit)
        throw Stop{*m_frame->doubtfulExit};
    Field& field = newField(place.name, type);
    field.arrayIndex = place.arrayIndex;
    ExprPtr length = hasLength(type) ? type.length : nullptr;
    if (const auto counted = m_context->counts.find(place.name); counted != m_context->counts.end()) {
        if (!hasLength(type) && m_context->awaited.contains(place.name))
            fail(Core::tr("@count names %1, which is no array, set or map").arg(place.name));
        if (hasLength(type) && type.lengthFrom == Type::Length::Prefix) {
            length = type.length = counted->second;
            type.lengthFrom = m_context->inMemberOrder ? Type::Length::Given : Type::Length::Prefix;
        }
    }
    m_context->awaited.erase(place.name);
    if (length)
        linkLength(field, length);
    bindSlot(field, place);
    annotate(field, place);
    m_read.push_back(place.key);
    m_context->steps->push_back({Step::Form::Read, &field});
}

void Compiler::bindSlot(Field& field, const Place& place)
{
    const Type::Form form = field.type->form;
    const bool isLength = hasLength(*field.type);
    if (!isLength && form != Type::Form::Leaf && form != Type::Form::Real && form != Type::Form::PackedInt)
        return;
    if (isLength && field.type->lengthFrom == Type::Length::Given) {
        m_lengths[place.key] = field.type->length;
        return;
    }
    const ExprPtr before = isLength ? lengthOf(place) : valueOfPlace(place);
    // Under a condition the variable may keep its value, so later code must find either in one slot.
    const bool sharesSlot = m_context->depth > 0 && before && before->isSlot()
        && m_program.slotTable[before->index].owner == m_context->record
        && m_program.slotTable[before->index].name == field.name;
    if (sharesSlot) {
        field.slot = before->index;
        m_fieldOfSlot.erase(field.slot);
    } else {
        field.slot = static_cast<std::uint32_t>(m_program.slotTable.size());
        const ExprPtr initial =
            before || place.declaration == nullptr ? before : valueOf(place.declaration->initialiser);
        m_program.slotTable.push_back({m_context->record, field.name,
                                       initial && initial->isConstant() ? initial->constant : Datum(),
                                       isLength});
        m_context->record->ownSlots.push_back(field.slot);
        m_fieldOfSlot[field.slot] = &field;
    }
    (isLength ? m_lengths : m_values)[place.key] = Expr::ofSlot(field.slot);
    if (const auto counted = m_countsOf.find(place.key);
        counted != m_countsOf.end() && holdsInteger(*field.type))
        m_context->counts[counted->second] = m_values[place.key];
    if (m_context->depth > 0 && !sharesSlot && before && !before->isConstant())
        m_assigned.push_back(place.key);
}

std::optional<std::string> Compiler::noteOn(const Place& place, std::string_view word) const
{
    const std::optional<std::string> onStatement =
        m_context != nullptr && !place.name.empty() ? annotation(m_statement, word) : std::nullopt;
    return onStatement || place.declaration == nullptr ? onStatement
                                                       : annotation(place.declaration->whole, word);
}

void Compiler::annotate(Field& field, const Place& place)
{
    const Tokens initialiser = place.declaration != nullptr ? place.declaration->initialiser : Tokens();
    // `int32 Magic = GAME_MAGIC; Ar << Magic;` is how a saving function says it.
    const bool writesMagic = m_frame->function != nullptr
        && lowerCased(field.name).find("magic") != std::string::npos && field.slot != noSlot
        && holdsInteger(*field.type) && place.key.find('.') == std::string::npos
        && (toInteger(m_program.slotTable[field.slot].initial) >> 8) > 0;
    if (const std::optional<std::string> note = noteOn(place, "magic"); note || writesMagic) {
        const Tokens spelled = m_declarations.keepCode(note.value_or(""));
        const ExprPtr value = valueOf(spelled.empty() ? initialiser : spelled);
        if (!value || !value->isConstant() || field.slot == noSlot
            || m_program.slotTable[field.slot].isLength)
            fail(Core::tr("@magic needs a number or a string, as in \"uint32 Magic; // @magic 0x53415645\""));
        field.magic = value->constant;
    }
    for (const std::string_view word : {"count", "size"}) {
        const std::optional<std::string> target = noteOn(place, word);
        if (!target)
            continue;
        if (target->empty() || !holdsInteger(*field.type)
            || (word == "size" && field.type->form != Type::Form::Leaf))
            fail(Core::tr("@%1 belongs on an integer, and names a later field").arg(word));
        if (word == "count" || !isListed(*target, "rest all"))
            m_context->awaited[*target] = errorAt(
                field.line, Core::tr("@%1 names %2, but no such field follows").arg(word).arg(*target));
        if (word == "count") {
            m_context->counts[*target] = m_values[place.key];
        } else {
            field.measures = *target;
            ++m_sizeFields;
        }
    }
}

void Compiler::linkLength(Field& field, const ExprPtr& length)
{
    Slot* slot = length->isSlot() ? &m_program.slotTable[length->index] : nullptr;
    const std::optional<std::vector<std::string>> path =
        slot != nullptr && !slot->isLength ? pathTo(length->index) : std::nullopt;
    if (!path || (slot->counter != nullptr && slot->counter != m_context->record)) {
        use(*length, false);
        return;
    }
    slot->isUsed = true;
    slot->counter = m_context->record;
    field.countSlot = length->index;
    field.countPath = *path;
    if (slot->owner != m_context->record)
        m_uses.push_back(length->index);
}

std::optional<std::vector<std::string>> Compiler::pathTo(std::uint32_t slot) const
{
    std::vector<std::string> path{m_program.slotTable[slot].name};
    for (const Record* at = m_program.slotTable[slot].owner; at != m_context->record; at = at->parent) {
        if (at->parent == nullptr)
            return std::nullopt;
        path.insert(path.begin(), at->nameInParent);
    }
    return path;
}

/// A record tests its own conditions again after each edit, so their fields stay editable.
void Compiler::use(const Expr& expr, bool isRetested)
{
    for (const ExprPtr& operand : expr.operands)
        use(*operand, isRetested);
    if (!expr.isSlot())
        return;
    Slot& slot = m_program.slotTable[expr.index];
    const bool isForeign = slot.owner != m_context->record;
    slot.isUsed = true;
    slot.isFixed = slot.isFixed || isForeign || !isRetested;
    if (isForeign)
        m_uses.push_back(expr.index);
}

} // namespace sw::layout
