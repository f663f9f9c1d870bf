import { useKept } from "../drafts/use-kept";

/** Whether the weather is open over the map. Its name in the top bar opens it, and it stays as it is left. */
export const useWeatherBox = () => useKept("weather box", false);
