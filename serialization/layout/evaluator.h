#pragma once

#include "serialization/layout/site.h"

namespace sw::layout {

/// Says which variable an expression names and what value it has, and follows assignments.
class Evaluator {
public:
    Evaluator(Site& site, Variables& variables, std::function<ExprPtr(const TypeRef&)> sizeOf)
        : m_site(site)
        , m_variables(variables)
        , m_sizeOf(std::move(sizeOf))
    {
    }

    std::optional<Place> placeOf(Tokens tokens);
    std::optional<Place> placeOf(const Syntax& syntax);
    ExprPtr valueOf(Tokens tokens);
    ExprPtr valueOf(const Syntax& syntax);
    ExprPtr lengthOf(const Place& container);
    std::int64_t constantNumber(Tokens tokens, const std::string& scope);
    Result<std::shared_ptr<const Enumeration>> enumerationOf(const EnumDecl& type);
    void assign(const Place& place, const Syntax* value);
    void forgetAssignedIn(Tokens code);

private:
    std::optional<Place> namedPlace(const std::string& name);
    Place memberPlace(const Place& owner, const std::string& name);
    Place elementPlace(const Place& container, const Syntax& index);
    ExprPtr valueOfName(const Syntax& syntax);
    ExprPtr valueOfCall(const Syntax& call);
    static ExprPtr valueOfCast(const TypeRef& type, const ExprPtr& value);
    ExprPtr constantValue(const ConstantDecl& constant);

    Site& m_site;
    Variables& m_variables;
    std::function<ExprPtr(const TypeRef&)> m_sizeOf;
    std::map<const ConstantDecl*, ExprPtr> m_constants;
    std::map<const EnumDecl*, std::shared_ptr<const Enumeration>> m_enums;
};

} // namespace sw::layout
