#include "serialization/layout/compiler.h"

namespace sw::layout {

Result<const Field*> Compiler::compile(const StructDecl& type)
{
    return m_site.attempt([&] {
        m_site.statement = type.head.last(1);
        return &m_records.newField({}, *m_types.structType(m_variables.fresh({type.name}, {})));
    });
}

Result<const Field*> Compiler::compile(const FunctionDecl& function)
{
    return m_site.attempt([&] {
        m_site.statement = function.head;
        const Variable* subject = m_site.serializers.subjectOf(function);
        const Place whole =
            m_variables.fresh(subject != nullptr ? subject->type : TypeRef{function.scope}, {});
        std::vector<std::optional<Place>> arguments(function.parameters.size());
        if (subject != nullptr)
            arguments[subject - function.parameters.data()] = whole;
        const Place self = subject != nullptr ? m_variables.fresh({function.scope}, {}) : whole;
        Type& type =
            m_records.recordType(whole, &function, {}, [&] { m_functions.run(function, self, arguments); });
        if (type.record->steps.empty())
            m_site.fail(Core::tr("this function reads nothing from an archive"));
        return &m_records.newField({}, type);
    });
}

} // namespace sw::layout
