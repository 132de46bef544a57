Console.WriteLine("[" + (-0.001).ToString("#.##") + "] " + 2551.00006103515625);
