#pragma once

#include "serialization/layout/program.h"
#include "serialization/layout/serializers.h"
#include "serialization/layout/syntax.h"

#include <array>
#include <set>

namespace sw::layout {

/// Runs a layout's code as if it were loading a file whose values are not known yet, and keeps what it asks
/// of the archive. Calls are followed into their functions, and loops become sequences.
class Compiler {
public:
    Compiler(Declarations& declarations, const Serializers& serializers, Program& program)
        : m_declarations(declarations)
        , m_serializers(serializers)
        , m_program(program)
    {
    }

    /// These yield a field whose type is a record.
    Result<const Field*> compile(const StructDecl& type);
    Result<const Field*> compile(const FunctionDecl& function);
    Result<std::shared_ptr<const Enumeration>> compile(const EnumDecl& type);

private:
    /// Something that the code can name: a member, a local, an element.
    struct Place {
        TypeRef type{};
        std::string name{}; ///< From the record that is being built; empty for that itself, or its element.
        std::string key{};  ///< Equal for two spellings of one variable.
        std::uint32_t arrayIndex = 0;
        const Variable* declaration = nullptr;
        std::optional<TypeRef> castTo{};
    };

    /// One call of a function.
    struct Frame {
        const FunctionDecl* function = nullptr;
        std::string scope{};
        std::optional<Place> self{};
        std::vector<std::pair<std::string, Place>> locals{};
        std::set<std::string> archives{};
        std::set<std::string> compressors{}; ///< Proxies that may be handed a whole buffer.
        bool isGivenArchive = false;
        std::size_t readsAtEntry = 0;
        int depthAtEntry = 0;
        std::optional<Error> doubtfulExit{}; ///< Raised if another field follows.
        std::optional<Error> savedOnly{};    ///< Raised unless the function has a loading branch too.
        std::optional<Error> patchedSize{};  ///< Raised unless a field has `@size`.
        bool hasLoadingBranch = false;
        std::string loopIndex{};
        std::string loopContainer{}; ///< The key of what the innermost loop fills.
    };

    struct Style {
        enum class Mode : std::uint8_t { Archive, BinaryProperties, Memory };

        Mode mode = Mode::Archive;
        std::optional<bool> doubles{};
    };

    /// One record that is being built.
    struct Context {
        Record* record;
        std::vector<Step>* steps;
        std::string selfKey;
        int depth = 0; ///< Of the conditions around the current step.
        bool inMemberOrder = false;
        std::map<std::string, ExprPtr> counts{}; ///< By the name of the field that each one counts.
        std::map<std::string, Error> awaited{};  ///< Fields that an annotation names.
    };

    /// One side of an `if`, with the values that it leaves in variables, by key.
    struct Arm {
        std::vector<Step> steps;
        std::map<std::string, ExprPtr> assigned, read;
    };

    /// A record that a struct within it may come back to.
    struct OpenRecord {
        const void* source;
        Style::Mode mode;
        std::vector<ExprPtr> arguments;
        Record* record;
    };

    /// A type's size and alignment in memory, with floats and with doubles.
    struct Extent {
        std::array<std::int64_t, 2> size{0, 0};
        std::array<std::int64_t, 2> alignment{1, 1};
    };

    /// Where a struct's members lie in memory, those of its bases first.
    struct Image {
        struct Part {
            const Variable* member;
            std::array<std::int64_t, 2> offset, size;
        };

        std::vector<Part> parts;
        Extent extent;
    };

    /// Gives a variable a value until the end of the block.
    template <typename T>
    class Scoped {
    public:
        Scoped(T& variable, std::type_identity_t<T> value)
            : m_variable(variable)
            , m_outer(std::exchange(variable, std::move(value)))
        {
        }
        ~Scoped() { m_variable = std::move(m_outer); }
        Scoped(const Scoped&) = delete;
        Scoped& operator=(const Scoped&) = delete;

    private:
        T& m_variable;
        T m_outer;
    };

    /// Unwinds to compile(), which returns the error.
    struct Stop {
        Error error;
    };

    /// A longer C array is one node, not a row of fields.
    static constexpr std::int64_t longestRow = 1024;

    using Body = std::function<void()>;

    // compiler.cpp: records, fields and slots.
    [[noreturn]] void fail(Message why) const;
    [[noreturn]] void failNotUnderstood(Tokens code) const;
    void spend();
    Result<const Field*> attempt(const std::function<const Field*()>& build);
    Type& recordType(const Place& place, const void* source, const std::vector<ExprPtr>& arguments,
                     const Body& body);
    void finishRecord(Record& record, std::size_t firstUse);
    std::vector<std::uint32_t> usesSince(std::size_t firstUse, std::uint32_t below) const;
    Field& newField(std::string name, const Type& type);
    void addField(const Place& place, Type& type);
    void bindSlot(Field& field, const Place& place);
    void annotate(Field& field, const Place& place);
    std::optional<std::string> noteOn(const Place& place, std::string_view word) const;
    void linkLength(Field& field, const ExprPtr& length);
    std::optional<std::vector<std::string>> pathTo(std::uint32_t slot) const;
    void use(const Expr& expr, bool isRetested);
    Place fresh(TypeRef type, std::string name);

    // compile_members.cpp: the fields that a variable or a struct adds to the open record.
    void emitPlace(Place place);
    void emitArray(const Place& place);
    void emitStruct(const StructDecl& type, const Place& self);
    void emitMembers(const StructDecl& type, const Place& self);
    void emitProperties(const StructDecl& type, const Place& self);
    void emitMember(const Variable& member, const Place& self);

    // compile_images.cpp: types as they lie in memory.
    void emitImage(const StructDecl& type, const Place& self);
    Image imageOf(const StructDecl& type);
    Extent extentOf(const TypeRef& written);
    std::int64_t statedAlignment(Tokens declaration, const std::string& scope);
    [[noreturn]] void failWithoutImage(const std::string& typeName) const;

    // compile_types.cpp
    Type& typeOf(const Place& written);
    Type& leafType(Primitive primitive);
    Type* engineType(const TypeRef& type);
    Type* containerType(const Place& place);
    Type* structType(const Place& written);
    Type& enumType(const EnumDecl& declared, const TypeRef& stored);
    Type& eitherType(Guess guess, const Type& usual, const Type& other);
    Type& bytesType(const Place& place);
    Type& sequenceType(const std::function<const Field&()>& element);
    const Field& elementField(const TypeRef& type);
    std::optional<TypeRef> parseType(const std::string& text);
    std::optional<bool> widthFrom(const std::optional<std::string>& note) const;

    // compile_values.cpp
    std::optional<Place> placeOf(const Syntax& syntax);
    std::optional<Place> namedPlace(const std::string& name);
    Place memberPlace(const Place& owner, const std::string& name);
    Place elementPlace(const Place& container, const Syntax& index);
    TypeRef elementTypeOf(const TypeRef& container) const;
    ExprPtr valueOf(const Syntax& syntax);
    ExprPtr valueOf(Tokens tokens);
    ExprPtr valueOfName(const Syntax& syntax);
    ExprPtr valueOfCall(const Syntax& call);
    ExprPtr valueOfCast(const TypeRef& type, const ExprPtr& value);
    ExprPtr valueOfPlace(const Place& place);
    ExprPtr lengthOf(const Place& container);
    ExprPtr constantValue(const ConstantDecl& constant);
    ExprPtr sizeOf(const TypeRef& type);
    static ExprPtr byWidth(const std::array<std::int64_t, 2>& numbers);
    std::int64_t constantNumber(Tokens tokens, const std::string& scope);
    void assign(const Place& place, const Syntax* value);
    void forgetAssignedIn(Tokens code);
    void forgetSince(std::size_t firstAssignment);

    // compile_statements.cpp. A bool result says whether the next statement can be reached.
    void run(const FunctionDecl& function, std::optional<Place> self,
             const std::vector<std::optional<Place>>& arguments);
    void inScope(Step::Exit exit, const Body& body);
    bool compileStatement(const Statement& statement);
    bool compileSimple(const Statement& statement);
    bool compileExit(const Statement& statement);
    void declare(const Variable& written);
    void compileEffect(const Syntax& syntax);

    // compile_branches.cpp
    bool compileIf(const Statement& statement);
    bool compileKnownIf(const Statement& statement, bool holds);
    bool becomesMagic(const Statement& statement, const Expr& condition);
    Arm compileArm(const Statement& statement);
    void joinArms(const Arm& reading, Arm& assigning, std::uint32_t firstSlot);
    std::vector<Step> branch(const Body& body);
    void addIf(const ExprPtr& condition, Tokens source, std::vector<Step> then, std::vector<Step> otherwise);
    void compileSwitch(const Statement& statement);

    // compile_loops.cpp
    void compileLoop(const Statement& statement);
    void forgetReadIn(Tokens code);
    std::optional<Place> containerFilledBy(const Statement& body, const std::string& index);
    void addLoop(const Statement& body, Place container, const ExprPtr& length, const Body& prologue);

    // compile_archive.cpp
    bool touchesArchive(Tokens code) const;
    bool isArchive(const Syntax& syntax) const;
    bool declareArchive(const Variable& variable);
    void compileTransfer(const Syntax& syntax);
    void transferOperand(const Syntax& archive, const Syntax& operand);
    bool compileArchiveMethod(const Syntax& call);
    bool compileRawBytes(const Syntax& address, const Syntax& size);
    bool compileEngineCall(const Syntax& call);
    void addTagged(Place object, bool isObjectBody);
    void addBinary(const Syntax& classOf, const Place& object);
    bool compileCall(const Syntax& call);
    const FunctionDecl* findCallee(const Syntax& call, const std::optional<Place>& object);
    Place requirePlace(const Syntax& syntax);

    Declarations& m_declarations;
    const Serializers& m_serializers;
    Program& m_program;

    Frame* m_frame = nullptr;
    Context* m_context = nullptr;
    Style m_style;
    Tokens m_statement; ///< Or the member: what errors point at, and where annotations are looked for.
    std::vector<OpenRecord> m_open;
    int m_nesting = 0;

    std::map<std::string, ExprPtr> m_values;       ///< By key, like the next two.
    std::map<std::string, ExprPtr> m_lengths;      ///< Of containers.
    std::map<std::string, std::string> m_countsOf; ///< The container whose Num() a variable was given.
    std::vector<std::string> m_assigned;
    std::vector<std::string> m_read;
    std::vector<std::uint32_t> m_uses; ///< Slots used outside their own record.
    std::map<std::uint32_t, Field*> m_fieldOfSlot;
    std::map<const ConstantDecl*, ExprPtr> m_constants;
    std::map<const EnumDecl*, std::shared_ptr<const Enumeration>> m_enums;
    std::deque<Variable> m_localDeclarations;
    std::size_t m_sizeFields = 0;
    std::size_t m_spent = 0;
    std::size_t m_keys = 0;
};

} // namespace sw::layout
