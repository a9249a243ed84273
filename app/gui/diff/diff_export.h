#pragma once

#include "app/gui/diff/comparison.h"

class QMenu;

namespace sw {

class Workspace;

/// Fills a menu with the ways to take a comparison elsewhere: the reports and a scenario.
class DiffExport : public QObject {
    Q_OBJECT

public:
    DiffExport(Workspace& workspace, const Comparison& comparison, QMenu& menu);

signals:
    void bannerPosted(const sw::Banner& banner);

private:
    enum class Form : std::uint8_t { Html, Text, Json, Scenario };

    void copyText();
    void saveAs(Form form, const QString& fileName, const QString& filter);

    Workspace& m_workspace;
    const Comparison& m_comparison;
    Job m_job;
};

} // namespace sw
