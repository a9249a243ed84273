#pragma once

#include "model/scenario/step.h"

#include <QString>

/// Text files of steps. docs/scenarios.md gives the language. To run one:
/// `Scenario::load(path)`, then `steps()`, then runSteps() or checkExpectations().
namespace sw {

/// A value for each of some parameters.
using Bindings = std::map<std::string, std::string>;

struct Parameter {
    std::string name;
    std::vector<std::string> values; ///< Its default; several give one save each, and none makes it required.
};

class Scenario {
public:
    static constexpr std::uint32_t version = 1;

    /// With all that it includes.
    static Result<Scenario> load(const QString& path);
    /// `file` is for messages, and for finding what it includes.
    static Result<Scenario> parse(std::string_view text, const QString& file = {});

    /// In the order declared.
    const std::vector<Parameter>& parameters() const { return m_parameters; }

    /// Every combination of the parameters' values, where `given` replaces defaults. Fails for a parameter
    /// that is unknown or has no value.
    Result<std::vector<Bindings>> combinations(const std::vector<Parameter>& given = {}) const;

    /// A parameter that `bindings` lacks takes its first default.
    Result<std::vector<Step>> steps(const Bindings& bindings = {}) const;

private:
    friend class ScenarioReader;

    struct Line {
        std::string text;
        std::string file;
        std::uint32_t number;
    };

    std::vector<Parameter> m_parameters;
    std::vector<Line> m_lines;
};

/// `1,5,10` or `"a,b",c`: values with commas between them.
Result<std::vector<std::string>> parseValueList(std::string_view text);

} // namespace sw
