#pragma once

#include "Engine/DataTable.h"
#include "GameFramework/Character.h"
#include "GameplayTagContainer.h"
#include "ValeObjects.generated.h"

UENUM()
enum class EStance : uint8 { Standing, Walking, Sneaking, Swimming };

UENUM()
enum class EEnemyKind : uint8 { Wisp UMETA(DisplayName = "Marsh Wisp"), Wolf, Bandit, Skeleton };

UENUM()
enum class EBossPhase : uint8 { Unspawned, Asleep, Awake, Enraged };

USTRUCT()
struct FItemStack {
    GENERATED_BODY()

    UPROPERTY(SaveGame) FName Item;
    UPROPERTY(SaveGame, meta = (ClampMin = 1, ClampMax = 999)) int32 Count = 1;
};

USTRUCT()
struct FItemRow : public FTableRowBase {
    GENERATED_BODY()

    UPROPERTY() int32 Price = 0;
};

UCLASS()
class AValeCharacter : public ACharacter {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) FString DisplayName;
    /** The character falls at zero. */
    UPROPERTY(SaveGame, Category = "Combat", meta = (ClampMin = 0)) float Health = 50;
    UPROPERTY(SaveGame, Category = "Combat", meta = (ClampMin = 1, ClampMax = 60)) int32 Level = 1;
    UPROPERTY(SaveGame, Category = "Combat") FGameplayTagContainer Conditions;
    UPROPERTY(SaveGame, Category = "Belongings", meta = (ClampMin = 0)) int32 Gold = 0;
};

UCLASS()
class AValePlayer : public AValeCharacter {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) EStance Stance = EStance::Standing;
    UPROPERTY(SaveGame) FLinearColor CloakColor = FLinearColor(1, 1, 1, 1);
    UPROPERTY(SaveGame) FDateTime LastRested;
    UPROPERTY(SaveGame, Category = "Belongings") TArray<FItemStack> Inventory;
    /** Minutes of light that are left. */
    UPROPERTY(SaveGame, Category = "Belongings", meta = (ClampMin = 0, ClampMax = 120)) float LanternOil = 45;
    UPROPERTY(SaveGame, Category = "Story") TMap<FName, int32> Reputation;
    UPROPERTY(SaveGame, Category = "Story") FText Objective;
    /** Where the player wakes after a fall. */
    UPROPERTY(SaveGame, Category = "Story") AActor* Checkpoint = nullptr;
    /** Spawned beside the player when the save is loaded. */
    UPROPERTY(SaveGame, Category = "Story") TSubclassOf<AValeCharacter> Companion;
};

UCLASS()
class AValeEnemy : public AValeCharacter {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) EEnemyKind Kind = EEnemyKind::Wisp;
    UPROPERTY(SaveGame, Category = "Combat") bool bAlive = false;
    UPROPERTY(SaveGame) AActor* Leader = nullptr;
};

UCLASS()
class AValeBoss : public AValeEnemy {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) EBossPhase Phase = EBossPhase::Unspawned;
    /** Opens when the boss falls. */
    UPROPERTY(SaveGame) AActor* Gate = nullptr;
};

UCLASS()
class AValeVillager : public AValeCharacter {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame, Category = "Belongings") TArray<FItemStack> Stock;
};

UCLASS()
class AValeChest : public AActor {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) bool bOpened = false;
};

UCLASS()
class AValeDoor : public AActor {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) bool bOpen = false;
    UPROPERTY(SaveGame) bool bLocked = false;
    /** The item that unlocks it. */
    UPROPERTY(SaveGame) FName Key;
};

UCLASS()
class AValeCampfire : public AActor {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) bool bLit = false;
};

UCLASS()
class AValePickup : public AActor {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) FName Item;
};

UCLASS()
class UStatsComponent : public UActorComponent {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) int32 Strength = 10;
    UPROPERTY(SaveGame) int32 Agility = 10;
    UPROPERTY(SaveGame) int32 Wits = 10;
};

UCLASS()
class UEquipmentComponent : public UActorComponent {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) FName MainHand;
    UPROPERTY(SaveGame) FName OffHand = TEXT("Lantern");
};

UCLASS()
class ULootComponent : public UActorComponent {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame, meta = (ClampMin = 0)) int32 Gold = 0;
    UPROPERTY(SaveGame) TArray<FItemStack> Items;
};

UCLASS()
class UEnchantment : public UObject {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) int32 Charges = 5;
    UPROPERTY(SaveGame) FGameplayTag Inflicts;
};

UCLASS()
class UQuestLog : public UObject {
    GENERATED_BODY()

public:
    UPROPERTY(SaveGame) int32 Stage = 0;
    UPROPERTY(SaveGame) bool bBridgeRepaired = false;
    UPROPERTY(SaveGame) AActor* Target = nullptr;
    /** A row of DT_Items. */
    UPROPERTY(SaveGame) FDataTableRowHandle Reward;
};
