#pragma once

#include "GameFramework/SaveGame.h"
#include "ValeSaveGame.generated.h"

UENUM()
enum class EDifficulty : uint8 { Story, Normal, Hard, Lightless UMETA(DisplayName = "No Lantern") };

USTRUCT()
struct FObjectRecord {
    GENERATED_BODY()

    UPROPERTY() UClass* Class = nullptr;
    UPROPERTY() UObject* Outer = nullptr;
    UPROPERTY() int32 OuterID = 0;
    UPROPERTY() bool bActor = false;
    UPROPERTY() UObject* Self = nullptr;
    UPROPERTY() FName Name;
    UPROPERTY() TArray<uint8> Data;
    UPROPERTY() FTransform Transform;
};

UCLASS()
class UValeSaveGame : public USaveGame {
    GENERATED_BODY()

public:
    UPROPERTY() FString SlotName;
    UPROPERTY() FDateTime SavedAt;
    /** In seconds. */
    UPROPERTY(meta = (ClampMin = 0)) float PlayTime = 0;
    UPROPERTY() EDifficulty Difficulty = EDifficulty::Story;
    /** Whether the game saves at each campfire. */
    UPROPERTY() bool bAutosave = true;
    UPROPERTY() TArray<FObjectRecord> ObjectRecords;
    UPROPERTY() TArray<UObject*> PersistentOuters;
};
