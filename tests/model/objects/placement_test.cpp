#include "model/objects/placement.h"

#include "tests/model/objects/worlds.h"
#include "tests/support/suite.h"

#include <cmath>

namespace sw::test::worlds {

class PlacementTest : public QObject {
    Q_OBJECT

    static bool isNear(const Triple& a, const Triple& b)
    {
        return std::abs(a[0] - b[0]) < 1e-3 && std::abs(a[1] - b[1]) < 1e-3 && std::abs(a[2] - b[2]) < 1e-3;
    }

    static Triple anglesOf(float x, float y, float z, float w)
    {
        const wire::Data rotation =
            wire::structTag("Rotation", "Quat", wire::f32(x) + wire::f32(y) + wire::f32(z) + wire::f32(w));
        const SnapshotPtr save =
            open(wire::gvas(wire::structTag("Place", "Transform", rotation + wire::none())));
        return placementOf(save->root().child("Place")).value_or(Placement3D()).rotation;
    }

private slots:
    void readsAnglesAsTheEngineShowsThem()
    {
        QVERIFY(isNear(anglesOf(0, 0, 0.70710678F, 0.70710678F), {0, 90, 0}));
        QVERIFY(isNear(anglesOf(0, -0.25881905F, 0, 0.96592583F), {30, 0, 0}));
        QVERIFY(isNear(anglesOf(-0.25881905F, 0, 0, 0.96592583F), {0, 0, 30}));
        QVERIFY(isNear(anglesOf(0.5F, -0.5F, 0.5F, 0.5F), {90, 90, 0}));
    }

    void addsThePartsThatATaggedTransformLacks()
    {
        Editor editor(open(wire::gvas(transformTag(1, 2, 3))));
        const NodeId transform = editor.root().child("Transform").id();
        SW_VERIFY_OK(setScale(editor, transform, {1, 1, 1}));
        QVERIFY(!editor.hasChanges());
        SW_VERIFY_OK(setRotation(editor, transform, {10, -120, 45}));
        SW_VERIFY_OK(setScale(editor, transform, {1, 2, 1}));
        SW_VERIFY_OK(setLocation(editor, transform, {1, 2.5, 3}));
        const SnapshotPtr after = reopened(editor);
        const Placement3D placed = placementOf(after->root().child("Transform")).value_or(Placement3D());
        QVERIFY(isNear(placed.rotation, {10, -120, 45}));
        QCOMPARE(valuesAt(*after, "Transform/Scale3D/*"), "1 2 1");
        QCOMPARE(valuesAt(*after, "Transform/Translation/*"), "1 2.5 3");
        SW_VERIFY_REFUSED(setLocation(editor, transform, {NAN, 0, 0}), "finite");
    }

    void keepsTheSpellingOfAScriptsOtherNumbers()
    {
        Editor editor(open("new Item(Key) {\n   position = \"1.50 2 3e0\";\n};\n"));
        const NodeId position = nodeAt(editor.root(), "Key/position").id();
        SW_VERIFY_OK(setLocation(editor, position, {1.5, 7.25, 3}));
        SW_VERIFY_OK(setRotation(editor, position, {0, 90, 0}));
        QCOMPARE(valuesAt(*reopened(editor), "Key/position"), "1.50 7.25 3e0");
        QCOMPARE(valuesAt(*reopened(editor), "Key/rotation"), "0 0 1 90");
    }
};

SW_TEST(PlacementTest)

} // namespace sw::test::worlds

#include "placement_test.moc"
