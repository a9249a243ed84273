#pragma once

#include <QDialog>

class QComboBox;

namespace sw {

class Workspace;

/// Asks for a few saves, each either open in a tab or any file; or for folders.
class SavePicker : public QDialog {
    Q_OBJECT

public:
    struct Field {
        QString label;
        QString path{};
    };

    enum class Picks : std::uint8_t { Saves, Folders };

    SavePicker(Workspace& workspace, const QString& title, const QString& verb, const QList<Field>& fields,
               Picks picks = Picks::Saves);

    /// In the order of the fields.
    QStringList paths() const;

private:
    QLayout* makeRow(const Workspace& workspace, const Field& field);
    void browse(QComboBox& box);

    Picks m_picks;
    QList<QComboBox*> m_boxes;
};

} // namespace sw
