#pragma once

#include "app/gui/diff/comparison.h"
#include "model/diff/selection.h"

#include <QMenu>

namespace sw {

class Workspace;

/// The ways to take some changes elsewhere: the reports and a scenario.
class DiffExport : public QMenu {
    Q_OBJECT

public:
    struct Changes {
        DiffPtr diff;
        ChangeSelection selection;
        ChangeFilter filter;
    };
    enum class Form : std::uint8_t { Html, Markdown, Text, Json, Scenario };

    /// The object names of its actions start with `name`.
    DiffExport(Workspace& workspace, const Comparison& comparison, const QString& name,
               std::function<Changes()> changes, QWidget* parent);

    /// To the clipboard.
    void copy(Form form);

signals:
    void bannerPosted(const sw::Banner& banner);

private:
    void saveAs(Form form, const QString& fileName, const QString& filter);

    Workspace& m_workspace;
    const Comparison& m_comparison;
    std::function<Changes()> m_changes;
    Job m_job;
};

} // namespace sw
