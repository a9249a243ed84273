#pragma once

#include "serialization/layout/evaluator.h"

namespace sw::layout {

/// A longer C array is one node, not a row of fields.
inline constexpr std::int64_t longestRow = 1024;

using Body = std::function<void()>;

/// Adds fields and steps to the open record, and links each count and condition to the fields that it needs.
class RecordBuilder {
public:
    RecordBuilder(Site& site, Variables& variables, Evaluator& evaluator)
        : m_site(site)
        , m_variables(variables)
        , m_evaluator(evaluator)
    {
    }

    Type& recordType(const Place& place, const void* source, const std::vector<ExprPtr>& arguments,
                     const Body& body);
    Type& sequenceType(const std::function<const Field&()>& element);
    Field& newField(std::string name, const Type& type);
    void addField(const Place& place, Type& type);
    std::vector<Step> branch(const Body& body);
    void inScope(Step::Exit exit, const Body& body);
    void addIf(const ExprPtr& condition, Tokens source, std::vector<Step> then, std::vector<Step> otherwise);
    void use(const Expr& expr, bool isRetested);
    Field* fieldOf(const Expr& value) const;
    void add(Step step) { m_context->steps->push_back(std::move(step)); }
    void addRead(const Field& field) { add({Step::Form::Read, &field}); }
    Scoped<bool> inMemberOrder(bool is) { return {m_context->inMemberOrder, is}; }

    const std::string& selfKey() const { return m_context->selfKey; }
    bool isSelf(const Place& place) const { return place.key == selfKey(); }
    bool isOutermost() const { return m_open.size() == 1; }
    int depth() const { return m_context->depth; }
    std::size_t sizeFields() const { return m_sizeFields; }

private:
    /// One record that is being built.
    struct Context {
        std::vector<Step>* steps;
        std::string selfKey;
        int depth = 0; ///< Of the conditions around the current step.
        bool inMemberOrder = false;
        std::map<std::string, Error> awaited{}; ///< Fields that an annotation names.
    };

    /// A record that a struct within it may come back to.
    struct OpenRecord {
        const void* source;
        Style::Mode mode;
        std::vector<ExprPtr> arguments;
        Record* record;
    };

    void finishRecord(Record& record, std::size_t firstUse);
    std::vector<std::uint32_t> usesSince(std::size_t firstUse, std::uint32_t below) const;
    void bindSlot(Field& field, const Place& place);
    void annotate(Field& field, const Place& place);
    void linkLength(Field& field, const ExprPtr& length);
    std::optional<std::vector<std::string>> pathTo(std::uint32_t slot) const;

    Site& m_site;
    Variables& m_variables;
    Evaluator& m_evaluator;
    Context* m_context = nullptr;
    std::vector<OpenRecord> m_open;
    std::vector<std::uint32_t> m_uses; ///< Slots used outside their own record.
    std::map<std::uint32_t, Field*> m_fieldOfSlot;
    std::size_t m_sizeFields = 0;
};

} // namespace sw::layout
