#pragma once

#include "serialization/cpp/property_types.h"
#include "serialization/layout/expression.h"
#include "serialization/tree/basic_codecs.h"

#include <algorithm>
#include <deque>

/// A layout after compiling: which fields follow which, with nothing of C++ left.
namespace sw::layout {

struct Field;
struct Record;

inline constexpr std::uint32_t noSlot = 0xFFFF'FFFF;

struct Enumeration {
    std::string name;
    std::vector<std::string> names{}; ///< As a tagged save spells them: `EColour::Red`.
    std::vector<std::int64_t> values{};
};

struct Type {
    enum class Form : std::uint8_t {
        Leaf,      ///< `primitive`, or `codec` over it.
        Real,      ///< A float or a double, whichever fits.
        PackedInt, ///< Seven bits a byte.
        Engine,    ///< A value that the reader of tagged saves knows by `name`.
        Bytes,
        Record,
        Nested,     ///< A byte array that holds `record`.
        Sequence,   ///< Of `element`; `kind` says which sort.
        Properties, ///< A tagged list.
        Either,     ///< The second of `alternatives` if `length` is true, else the first.
        ByClass,    ///< The one of `classes` that `length` names.
    };
    /// Where the number of elements or bytes comes from.
    enum class Length : std::uint8_t { Prefix, Given, ToEnd };

    Form form = Form::Leaf;
    TypeName name{};
    Primitive primitive = Primitive::Int32;
    std::shared_ptr<const ValueCodec> codec{};
    std::shared_ptr<const Enumeration> enumeration{};
    const Record* record = nullptr;
    const Field* element = nullptr;
    Kind kind = Kind::Array;
    Length lengthFrom = Length::Prefix;
    ExprPtr length{};
    bool isOptional = false;
    ExprPtr bulkElementSize{}; ///< Set where that precedes the count.
    bool hasRemovals = false;  ///< An empty list of removed keys precedes the count.
    bool isObjectBody = false; ///< A flag and perhaps a GUID follow the properties.
    std::vector<const Field*> alternatives{};
    std::map<std::string, Result<const Field*>> classes{};
    std::vector<std::uint32_t> inputs{}; ///< The slots outside a sequence that its elements depend on.
};

struct Field {
    std::string name;
    const Type* type;
    std::uint32_t line = 0;
    std::uint32_t arrayIndex = 0;
    std::uint32_t slot = noSlot; ///< Receives its value, or its number of elements.
    std::optional<Datum> magic{};
    /// What it is the size of: a later field's name, `rest` or `all`.
    std::string measures{};
    /// The earlier field that holds its length, by names from the record that holds this one.
    std::vector<std::string> countPath{};
    std::uint32_t countSlot = noSlot;

    bool measuresToEnd() const { return measures == "rest" || measures == "all"; }
};

struct Step {
    enum class Form : std::uint8_t {
        Read,
        If,
        Scope, ///< `then`, which a Leave of the same `exit` ends early.
        Leave,
        Reject, ///< The game refuses a file that gets here.
    };
    enum class Exit : std::uint8_t { None, Return, Break, Continue, Failure };

    Form form = Form::Read;
    const Field* field = nullptr;
    ExprPtr condition{};
    std::vector<Step> then{};
    std::vector<Step> otherwise{};
    Exit exit = Exit::None;
    std::uint32_t line = 0;
    std::string source{};               ///< The condition as written, for messages.
    std::uint32_t unknownSlot = noSlot; ///< Of a Reject that holds only if something uses this slot.
};

/// Also of the steps within these.
template <typename Test>
bool anyStep(const std::vector<Step>& steps, const Test& test)
{
    return std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
        return test(step) || anyStep(step.then, test) || anyStep(step.otherwise, test);
    });
}

/// A struct at one place in the layout. Each use has its own, unless the struct holds itself.
struct Record {
    std::vector<Step> steps{};
    Role role = Role::None;
    std::optional<Error> note{};
    const Record* parent = nullptr; ///< Null for an element, which is one of many.
    std::string nameInParent{};
    std::uint32_t firstSlot = 0, endSlot = 0; ///< Its own slots and those of all that it holds.
    std::vector<std::uint32_t> ownSlots{};
    std::vector<std::uint32_t> inputs{}; ///< The slots of other records that it depends on.
    bool isRecursive = false;
    bool isConditional = false;
};

/// Holds a field's value for the conditions and counts after it.
struct Slot {
    const Record* owner;
    std::string name;
    Datum initial{};
    bool isLength = false; ///< Of a sequence, and so no field of its own.
    bool isUsed = false;
    bool isFixed = false;            ///< Bytes outside its record depend on it, so it may not be edited.
    const Record* counter = nullptr; ///< The record in which it is kept equal to a length.

    bool isDerived() const { return counter != nullptr && !isFixed; }
};

struct Program {
    std::deque<Type> types;
    std::deque<Field> fields;
    std::deque<Record> records;
    std::vector<Slot> slotTable;
    std::vector<Error> doubts; ///< Types and functions that an `#if` may have wrongly kept or dropped.

    /// Null for a field that has none.
    const Slot* slotOf(const Field& field) const
    {
        return field.slot == noSlot ? nullptr : &slotTable[field.slot];
    }
    /// Whether a condition or a count needs the field's value.
    bool isUsed(const Field& field) const { return field.slot != noSlot && slotTable[field.slot].isUsed; }
    /// Whether an earlier field is kept equal to its length.
    bool hasDerivedCount(const Field& field) const
    {
        return field.countSlot != noSlot && slotTable[field.countSlot].isDerived();
    }
    /// Whether the field's length may change, as far as other fields are concerned.
    bool canResize(const Field& field) const;
};

using ProgramPtr = std::shared_ptr<const Program>;

/// Follows a record's steps. Reading, encoding and checking an edit differ in what they do at a field.
class Walker {
public:
    virtual ~Walker() = default;

protected:
    Walker(const Program& program, Environment& environment)
        : m_program(program)
        , m_environment(environment)
    {
    }

    /// False once `visit` has failed or the layout has rejected the values.
    bool follow(const Record& record);

    virtual bool visit(const Field& field) = 0;
    virtual bool isAtEnd() const = 0;
    virtual void reject(Message why) = 0;

private:
    Step::Exit followSteps(const std::vector<Step>& steps, const Step* guard);

    const Program& m_program;
    Environment& m_environment;
};

/// While a struct is inside itself, keeps the outer one's values from being lost to the inner one's.
class SlotKeeper {
public:
    SlotKeeper(const Record& record, Environment& environment)
        : m_first(environment.values.begin() + record.firstSlot)
        , m_kept(m_first, record.isRecursive ? m_first + (record.endSlot - record.firstSlot) : m_first)
    {
    }
    ~SlotKeeper() { std::move(m_kept.begin(), m_kept.end(), m_first); }
    SlotKeeper(const SlotKeeper&) = delete;
    SlotKeeper& operator=(const SlotKeeper&) = delete;

private:
    std::vector<Datum>::iterator m_first;
    std::vector<Datum> m_kept;
};

/// What the layout's code sees in a leaf: an enum's number, a string's text.
Datum datumOf(const Field& field, const ValueCodec& codec, ByteView body);

/// `Door` for `/Script/Game.Door`, `/Game/Door.Door_C`, `ADoor` and `FDoor`.
std::string classKeyOfPath(std::string_view path);

} // namespace sw::layout
