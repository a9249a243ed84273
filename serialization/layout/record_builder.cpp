#include "serialization/layout/record_builder.h"

#include "serialization/archive/unicode.h"

#include <iterator>

namespace sw::layout {
namespace {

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

/// Whether this is `if (Num > 0)` around nothing but the sequence that Num counts.
bool guardsEmptySequence(const Expr& condition, const std::vector<Step>& then)
{
    const bool comparesWithZero = isListed(condition.symbol, "> !=") && condition.operands[1]->isConstant()
        && !isTrue(condition.operands[1]->constant);
    const Expr& tested = comparesWithZero ? *condition.operands[0] : condition;
    return tested.isSlot() && then.size() == 1 && then[0].field != nullptr
        && then[0].field->countSlot == tested.index && then[0].field->type->lengthFrom == Type::Length::Given;
}

} // namespace

/// `source` is what the record is made from, or null for one that cannot hold itself.
Type& RecordBuilder::recordType(const Place& place, const void* source, const std::vector<ExprPtr>& arguments,
                                const Body& body)
{
    const auto nested = m_site.descend();
    Type& type = m_site.newType({Type::Form::Record, TypeName::ofStruct(withoutTypePrefix(place.type.name))});
    for (const OpenRecord& open : m_open) {
        if (source != nullptr && open.source == source && open.mode == m_site.style.mode
            && open.arguments == arguments) {
            open.record->isRecursive = true;
            type.record = open.record;
            return type;
        }
    }
    Record& record = m_site.program.records.emplace_back();
    type.record = &record;
    record.parent = place.name.empty() ? nullptr : m_site.record;
    record.nameInParent = place.name;
    record.firstSlot = static_cast<std::uint32_t>(m_site.program.slotTable.size());
    const std::size_t firstUse = m_uses.size();
    const std::size_t firstType = m_site.program.types.size();
    const std::size_t firstRecord = m_site.program.records.size();

    std::vector<OpenRecord> nowOpen = m_open;
    nowOpen.push_back({source, m_site.style.mode, arguments, &record});
    const Scoped open(m_open, std::move(nowOpen));
    const Scoped building(m_site.record, &record);
    const Scoped counts(m_variables.counts, {});
    Context context{&record.steps, place.key};
    const Scoped current(m_context, &context);
    body();
    if (!context.awaited.empty())
        throw Stop{context.awaited.begin()->second};
    finishRecord(record, firstUse);

    // What leads back to this record depends on all that it does, which was not known then.
    const std::vector<std::uint32_t> inherited =
        usesSince(firstUse, record.isRecursive ? record.firstSlot : 0);
    const auto inherit = [&](auto& all, std::size_t first) {
        for (std::size_t at = first; at < all.size() && !inherited.empty(); ++at)
            all[at].inputs.insert(all[at].inputs.end(), inherited.begin(), inherited.end());
    };
    inherit(m_site.program.types, firstType);
    inherit(m_site.program.records, firstRecord);
    return type;
}

void RecordBuilder::finishRecord(Record& record, std::size_t firstUse)
{
    record.endSlot = static_cast<std::uint32_t>(m_site.program.slotTable.size());
    // Its values do not outlast its reading, so the code after it cannot have them.
    for (auto value = m_variables.values.lower_bound(m_context->selfKey + '.'); record.isRecursive
         && value != m_variables.values.end() && value->first.starts_with(m_context->selfKey + '.');
         ++value)
        value->second = nullptr;
    record.inputs = usesSince(firstUse, record.endSlot);
    std::erase_if(record.inputs, [&](std::uint32_t slot) {
        return slot >= record.firstSlot && (m_site.program.slotTable[slot].owner == &record || !pathTo(slot));
    });
}

Type& RecordBuilder::sequenceType(const std::function<const Field&()>& element)
{
    const std::size_t firstUse = m_uses.size();
    const auto firstSlot = static_cast<std::uint32_t>(m_site.program.slotTable.size());
    Type& type = m_site.newType({Type::Form::Sequence});
    type.element = &element();
    type.name = {"Array", {type.element->type->name}};
    type.inputs = usesSince(firstUse, firstSlot);
    return type;
}

std::vector<std::uint32_t> RecordBuilder::usesSince(std::size_t firstUse, std::uint32_t below) const
{
    const std::set<std::uint32_t> used(m_uses.begin() + firstUse, m_uses.end());
    return {used.begin(), used.lower_bound(below)};
}

Field& RecordBuilder::newField(std::string name, const Type& type)
{
    m_site.spend();
    return m_site.program.fields.emplace_back(
        Field{std::move(name), &type, m_site.statement.empty() ? 0 : m_site.statement.back().line});
}

Field* RecordBuilder::fieldOf(const Expr& value) const
{
    const auto found = value.isSlot() ? m_fieldOfSlot.find(value.index) : m_fieldOfSlot.end();
    return found == m_fieldOfSlot.end() ? nullptr : found->second;
}

void RecordBuilder::addField(const Place& place, Type& type)
{
    if (m_site.frame->doubtfulExit)
        throw Stop{*m_site.frame->doubtfulExit};
    Field& field = newField(place.name, type);
    field.arrayIndex = place.arrayIndex;
    ExprPtr length = hasLength(type) ? type.length : nullptr;
    if (const auto counted = m_variables.counts.find(place.name); counted != m_variables.counts.end()) {
        if (!hasLength(type) && m_context->awaited.contains(place.name))
            m_site.fail(Core::tr("@count names %1, which is no array, set or map").arg(place.name));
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
    m_variables.read.push_back(place.key);
    addRead(field);
}

void RecordBuilder::bindSlot(Field& field, const Place& place)
{
    const Type::Form form = field.type->form;
    const bool isLength = hasLength(*field.type);
    if (!isLength && form != Type::Form::Leaf && form != Type::Form::Real && form != Type::Form::PackedInt)
        return;
    if (isLength && field.type->lengthFrom == Type::Length::Given) {
        m_variables.lengths[place.key] = field.type->length;
        return;
    }
    const ExprPtr before = isLength ? m_evaluator.lengthOf(place) : m_variables.valueOfPlace(place);
    // Under a condition the variable may keep its value, so later code must find either in one slot.
    const bool sharesSlot = m_context->depth > 0 && before && before->isSlot()
        && m_site.program.slotTable[before->index].owner == m_site.record
        && m_site.program.slotTable[before->index].name == field.name;
    if (sharesSlot) {
        field.slot = before->index;
        m_fieldOfSlot.erase(field.slot);
    } else {
        field.slot = static_cast<std::uint32_t>(m_site.program.slotTable.size());
        const ExprPtr initial = before || place.declaration == nullptr
            ? before
            : m_evaluator.valueOf(place.declaration->initialiser);
        m_site.program.slotTable.push_back({m_site.record, field.name,
                                            initial && initial->isConstant() ? initial->constant : Datum(),
                                            isLength});
        m_site.record->ownSlots.push_back(field.slot);
        m_fieldOfSlot[field.slot] = &field;
    }
    (isLength ? m_variables.lengths : m_variables.values)[place.key] = Expr::ofSlot(field.slot);
    if (const auto counted = m_variables.countsOf.find(place.key);
        counted != m_variables.countsOf.end() && holdsInteger(*field.type))
        m_variables.counts[counted->second] = m_variables.values[place.key];
    if (m_context->depth > 0 && !sharesSlot && before && !before->isConstant())
        m_variables.assigned.push_back(place.key);
}

void RecordBuilder::annotate(Field& field, const Place& place)
{
    const Tokens initialiser = place.declaration != nullptr ? place.declaration->initialiser : Tokens();
    // `int32 Magic = GAME_MAGIC; Ar << Magic;` is how a saving function says it.
    const bool writesMagic = m_site.frame->function != nullptr
        && lowerCased(field.name).find("magic") != std::string::npos && field.slot != noSlot
        && holdsInteger(*field.type) && place.key.find('.') == std::string::npos
        && (toInteger(m_site.program.slotTable[field.slot].initial) >> 8) > 0;
    if (const std::optional<std::string> note = m_site.noteOn(place, "magic"); note || writesMagic) {
        const Tokens spelled = m_site.declarations.keepCode(note.value_or(""));
        const ExprPtr value = m_evaluator.valueOf(spelled.empty() ? initialiser : spelled);
        if (!value || !value->isConstant() || field.slot == noSlot
            || m_site.program.slotTable[field.slot].isLength)
            m_site.fail(
                Core::tr("@magic needs a number or a string, as in \"uint32 Magic; // @magic 0x53415645\""));
        field.magic = value->constant;
    }
    for (const std::string_view word : {"count", "size"}) {
        const std::optional<std::string> target = m_site.noteOn(place, word);
        if (!target)
            continue;
        if (target->empty() || !holdsInteger(*field.type)
            || (word == "size" && field.type->form != Type::Form::Leaf))
            m_site.fail(Core::tr("@%1 belongs on an integer, and names a later field").arg(word));
        if (word == "count" || !isListed(*target, "rest all"))
            m_context->awaited[*target] = errorAt(
                field.line, Core::tr("@%1 names %2, but no such field follows").arg(word).arg(*target));
        if (word == "count") {
            m_variables.counts[*target] = m_variables.values[place.key];
        } else {
            field.measures = *target;
            ++m_sizeFields;
        }
    }
}

void RecordBuilder::linkLength(Field& field, const ExprPtr& length)
{
    Slot* slot = length->isSlot() ? &m_site.program.slotTable[length->index] : nullptr;
    const std::optional<std::vector<std::string>> path =
        slot != nullptr && !slot->isLength ? pathTo(length->index) : std::nullopt;
    if (!path || (slot->counter != nullptr && slot->counter != m_site.record)) {
        use(*length, false);
        return;
    }
    slot->isUsed = true;
    slot->counter = m_site.record;
    field.countSlot = length->index;
    field.countPath = *path;
    if (slot->owner != m_site.record)
        m_uses.push_back(length->index);
}

std::optional<std::vector<std::string>> RecordBuilder::pathTo(std::uint32_t slot) const
{
    std::vector<std::string> path{m_site.program.slotTable[slot].name};
    for (const Record* at = m_site.program.slotTable[slot].owner; at != m_site.record; at = at->parent) {
        if (at->parent == nullptr)
            return std::nullopt;
        path.insert(path.begin(), at->nameInParent);
    }
    return path;
}

/// A record tests its own conditions again after each edit, so their fields stay editable.
void RecordBuilder::use(const Expr& expr, bool isRetested)
{
    for (const ExprPtr& operand : expr.operands)
        use(*operand, isRetested);
    if (!expr.isSlot())
        return;
    Slot& slot = m_site.program.slotTable[expr.index];
    const bool isForeign = slot.owner != m_site.record;
    slot.isUsed = true;
    slot.isFixed = slot.isFixed || isForeign || !isRetested;
    if (isForeign)
        m_uses.push_back(expr.index);
}

std::vector<Step> RecordBuilder::branch(const Body& body)
{
    std::vector<Step> steps;
    const std::size_t firstAssignment = m_variables.assigned.size();
    const Scoped target(m_context->steps, &steps);
    const Scoped depth(m_context->depth, m_context->depth + 1);
    body();
    m_variables.forgetSince(firstAssignment);
    return std::exchange(steps, {});
}

void RecordBuilder::inScope(Step::Exit exit, const Body& body)
{
    std::vector<Step> steps;
    {
        const Scoped target(m_context->steps, &steps);
        body();
    }
    const auto leaves = [exit](const Step& step) {
        return step.form == Step::Form::Leave && step.exit == exit;
    };
    if (!steps.empty() && leaves(steps.back()))
        steps.pop_back();
    if (anyStep(steps, leaves))
        add({.form = Step::Form::Scope, .then = std::move(steps), .exit = exit});
    else
        std::move(steps.begin(), steps.end(), std::back_inserter(*m_context->steps));
}

void RecordBuilder::addIf(const ExprPtr& condition, Tokens source, std::vector<Step> then,
                          std::vector<Step> otherwise)
{
    if (then.empty() && otherwise.empty())
        return;
    const std::uint32_t line = source.empty() ? 0 : source[0].line;
    if (!condition) {
        const Error unknown = errorAt(line,
                                      Core::tr("\"%1\" decides what is read, but depends on more than "
                                               "constants and the fields read before it")
                                          .arg(excerpt(source)));
        const auto decides = [](const Step& step) {
            return step.form == Step::Form::Read
                || (step.form == Step::Form::Leave && step.exit != Step::Exit::Return);
        };
        if (anyStep(then, decides) || anyStep(otherwise, decides))
            throw Stop{unknown};
        // A return before the first field is a precondition, and one that gives up is a check of the game's.
        const auto givesUp = [](const Step& step) { return step.form == Step::Form::Reject; };
        if (!anyStep(then, givesUp) && !anyStep(otherwise, givesUp)
            && m_variables.read.size() > m_site.frame->readsAtEntry)
            m_site.frame->doubtfulExit = unknown;
    } else if (otherwise.empty() && guardsEmptySequence(*condition, then)) {
        add(std::move(then[0]));
    } else {
        use(*condition, true);
        m_site.record->isConditional = true;
        add({Step::Form::If, nullptr, condition, std::move(then), std::move(otherwise), Step::Exit::None,
             line, excerpt(source)});
    }
}

} // namespace sw::layout
