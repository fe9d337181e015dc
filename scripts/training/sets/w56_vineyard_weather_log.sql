-- today: 2025-10-02
CREATE TABLE daily_obs AS SELECT d AS "Date", ['Home Block','River Flat','Top Ridge'][s] AS "Station", round(16-9*cos((dayofyear(d)-20)*pi()/182.5)+rnd(d,'t')*9-4.5-s*.6+rnd(k,'t'),1) AS "Tmax (°C)", round("Tmax (°C)"-5-rnd(k,'n')*6-if(s=2,1.5,0),1) AS "Tmin (°C)", round(("Tmax (°C)"+"Tmin (°C)")/2,1) AS "Tavg (°C)", if(rnd(d,'r')<.4,round(rnd(d,'q')**3*30*(.7+rnd(k,'r')*.3+s*.1)+.2,1),0) AS "Precip (mm)", num(k,'h',52,84)+if("Precip (mm)">0,13,0) AS "RH (%)", round(4+rnd(d,'w')*15+s*2+rnd(k,'w')*3,1) AS "Wind Avg (km/h)", round("Wind Avg (km/h)"*(1.6+rnd(k,'g')*1.5),1) AS "Max Gust (km/h)", pick(d,'wd',['SW','W','NW','S','NE','E']) AS "Wind Dir", round((8-4*cos((dayofyear(d)+10)*pi()/182.5))*rnd(k,'s')*if("Precip (mm)">0,.5,1.15),1) AS "Sun Hrs", round(greatest(0,"Tavg (°C)"-10),1) AS "GDD", if("Tmin (°C)"<0,'Y','N') AS "Frost", CASE WHEN "Precip (mm)">0 THEN 'Rain' WHEN "Sun Hrs">5 THEN 'Clear' WHEN rnd(k,'f')<.15 THEN 'Fog' ELSE 'Overcast' END AS "Conditions" FROM (SELECT DATE '2023-01-01'+i::INT d,s,i*10+s k FROM range(1004) a(i),range(1,4) b(s)) ORDER BY 1,2;
--? Rainfall at Home Block last month
SELECT sum("Precip (mm)") FROM daily_obs WHERE Station='Home Block' AND Date>='2025-09-01'
--? average temperature in July
SELECT avg("Tavg (°C)") FROM daily_obs WHERE Date BETWEEN '2025-07-01' AND '2025-07-31'
SELECT avg("Tavg (°C)") FROM daily_obs WHERE month(Date)=7
--? frost days by station this year
SELECT count(*) FROM daily_obs WHERE Frost='Y' AND year(Date)=2025 GROUP BY Station
--? Highest gust in 2024?
/*among*/ SELECT max("Max Gust (km/h)") FROM daily_obs WHERE year(Date)=2024
--? total sun hours at Top Ridge in August 2025
SELECT sum("Sun Hrs") FROM daily_obs WHERE Station='Top Ridge' AND Date BETWEEN '2025-08-01' AND '2025-08-31'
--? average humidity by station
SELECT avg("RH (%)") FROM daily_obs GROUP BY Station
--? How many days went above 25 degrees at River Flat?
SELECT count(*) FROM daily_obs WHERE Station='River Flat' AND "Tmax (°C)">25
--? How cold did it get this year?
/*among*/ SELECT min("Tmin (°C)") FROM daily_obs WHERE year(Date)=2025
--? which site is the most exposed and blowy
/*first*/ SELECT Station FROM daily_obs GROUP BY 1 ORDER BY avg("Wind Avg (km/h)") DESC
--? When was the biggest downpour?
/*first*/ SELECT Date FROM daily_obs ORDER BY "Precip (mm)" DESC
/*first*/ SELECT Date FROM daily_obs GROUP BY 1 ORDER BY sum("Precip (mm)") DESC
--? growing degree days at Home Block this year
SELECT sum(GDD) FROM daily_obs WHERE Station='Home Block' AND year(Date)=2025
--? How many dry days did Top Ridge have in 2024?
SELECT count(*) FROM daily_obs WHERE Station='Top Ridge' AND year(Date)=2024 AND "Precip (mm)"=0
--? What share of days does it rain?
/*among*/ SELECT avg(("Precip (mm)">0)::INT) FROM daily_obs
--? percent of days with fog by station
SELECT avg((Conditions='Fog')::INT) FROM daily_obs GROUP BY Station
--? how often is the wind from the SW, as a percentage
/*among*/ SELECT avg(("Wind Dir"='SW')::INT) FROM daily_obs
--? Was 2024 warmer than 2023?
/*among*/ SELECT avg("Tavg (°C)") FROM daily_obs WHERE year(Date)<2025 GROUP BY year(Date)
--? monthly rainfall at River Flat in 2024
SELECT sum("Precip (mm)") FROM daily_obs WHERE Station='River Flat' AND year(Date)=2024 GROUP BY month(Date)
--? average low, River Flat vs Home Block
/*among*/ SELECT avg("Tmin (°C)") FROM daily_obs WHERE Station<>'Top Ridge' GROUP BY Station
--? Which station gets the most rain?
/*first*/ SELECT Station FROM daily_obs GROUP BY 1 ORDER BY sum("Precip (mm)") DESC
--? 3 days with the strongest gusts at Top Ridge
SELECT Date FROM daily_obs WHERE Station='Top Ridge' ORDER BY "Max Gust (km/h)" DESC LIMIT 3
--? Rainfall at Home Block last month >> and in June?
SELECT sum("Precip (mm)") FROM daily_obs WHERE Station='Home Block' AND Date BETWEEN '2025-06-01' AND '2025-06-30'
--? frost days by station this year >> last year
SELECT count(*) FROM daily_obs WHERE Frost='Y' AND year(Date)=2024 GROUP BY Station
--? Highest gust in 2024? >> for each station
SELECT max("Max Gust (km/h)") FROM daily_obs WHERE year(Date)=2024 GROUP BY Station
--? What's the soil moisture at Home Block?
--? how much rain will we get next week
