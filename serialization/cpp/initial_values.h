#pragma once

#include "serialization/cpp/constant.h"
#include "serialization/schema/facts.h"

#include <map>

namespace sw::cpp {

/// Works out initialisers, in the loose form of a schema's defaults. What it cannot work out is unknown.
class InitialValues {
public:
    /// Names are looked up here, and then in `outer`.
    explicit InitialValues(const InitialValues* outer = nullptr)
        : m_outer(outer)
    {
    }

    void define(const std::string& name, Value value) { m_named[name] = std::move(value); }
    void forgetAll()
    {
        for (auto& [name, value] : m_named)
            value = schema::unknownValue();
    }
    bool defines(const std::string& name) const { return m_named.contains(name); }

    Value of(Tokens expression, int depth = 0) const;
    /// Its initialiser, converted as its type says. Without one it is zero.
    Value of(const Variable& variable) const;
    /// `Type(arguments)` or `Type{arguments}`. The type's name is empty where it is not known.
    Value constructed(const std::string& type, Tokens arguments, bool braced, int depth = 0) const;
    std::optional<std::int64_t> integerOf(Tokens expression) const;

private:
    const Value* find(const std::string& name) const;
    Value named(const std::string& name) const;
    std::optional<Datum> numberOf(const Syntax& syntax) const;

    const InitialValues* m_outer;
    std::map<std::string, Value> m_named;
};

} // namespace sw::cpp
