#pragma once

#include "app/gui/values/cell_value.h"
#include "app/gui/values/choice_popup.h"
#include "app/gui/workspace/job.h"
#include "model/knowledge/known_property.h"

class QKeyEvent;

namespace sw {

/// Puts what is known of a value at the service of its field: the choices as the user types, and the nearest
/// value in place of one that the project does not allow. All that it does ends up as the field's text.
class ValuePicker : public QObject {
    Q_OBJECT

public:
    /// An enum by its label, and tags ready for one more.
    static QString startingText(const CellValue& value);

    ValuePicker(const CellValue& value, QLineEdit& field);

    void open();
    /// For good.
    void close();
    /// Space ticks a tag.
    bool takesKey(const QKeyEvent& key);
    /// Before the text is accepted: takes the highlighted line. False if it has offered another value
    /// instead.
    bool settle();

signals:
    /// A click has chosen the field's text.
    void picked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Offer {
        Choices choices;
        std::vector<PickerEntry> entries;
    };

    static Offer offerFor(const NodeRef& ref, const Progress& progress);
    void receive(Offer offer);
    void pick(const PickerEntry& entry);
    /// Those before the last comma; what follows it is searched for.
    QStringList listedTags() const;
    QString searchText() const;
    void tick(const QString& tag, bool on);
    std::optional<PickerEntry> nearestAllowed() const;
    /// False unless the edit would be refused, and another value is near.
    bool proposeNearest();

    CellValue m_value;
    QLineEdit& m_field;
    QString m_start;
    ChoicePopup* m_popup;
    Job m_job;
    Offer m_offer;
    QString m_lastTicked;
    bool m_isProposing = false;
    bool m_isClosed = false;
};

} // namespace sw
