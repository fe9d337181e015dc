-- today: 2024-06-17
-- weight: 3
-- offers: false
CREATE TABLE air_emissions_accounts AS SELECT 'ENV:GHG_INV(1.0)' AS DATAFLOW,'A' AS FREQ,['AT','BE','CZ','DK','IE','NL','PL','ES'][g] AS REF_AREA,['Austria','Belgium','Czechia','Denmark','Ireland','Netherlands','Poland','Spain'][g] AS "Reference area",'S'||s AS SECTOR_CODE,['Energy supply','Transport','Industry','Buildings','Agriculture','Waste'][s] AS "Source sector",['CO2','CH4','N2O'][k] AS GAS,['Carbon dioxide','Methane','Nitrous oxide'][k] AS Pollutant,y AS TIME_PERIOD,round([80,115,125,52,62,180,390,330][g]*[[250,210,190,110,10,4],[14,1,3,4,75,30],[2,3,7,1,45,3]][k][s]*(.7+rnd(g*9+s,'s')*.6)*(1-(y-2005)*[.028,-.003,.014,.016,.002,.02][s]*(.5+rnd(g,'t')))*(.97+rnd(concat(y,g,s,k),'v')*.06),1) AS OBS_VALUE,'Thousand tonnes CO2 equivalent' AS "Unit of measure",if(y=2022,'P','A') AS OBS_STATUS FROM range(1,9) a(g),range(1,7) b(s),range(1,4) c(k),range(2005,2023) d(y);
--? Total emissions in 2022
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022
--? Emissions by sector in 2022
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 GROUP BY "Source sector"
--? Ireland's emissions in 2020
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2020 AND "Reference area"='Ireland'
--? methane by country 2022
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 AND GAS='CH4' GROUP BY "Reference area"
--? Transport emissions in Spain in 2019
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2019 AND "Reference area"='Spain' AND "Source sector"='Transport'
--? How much CO2 did Poland emit in 2021?
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2021 AND "Reference area"='Poland' AND GAS='CO2'
--? Which countries are included?
SELECT DISTINCT "Reference area" FROM air_emissions_accounts
--? 2022 emissions by gas
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 GROUP BY GAS
--? waste emissions since 2018
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD>=2018 AND "Source sector"='Waste'
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD>=2018 AND "Source sector"='Waste' GROUP BY TIME_PERIOD
--? Nitrous oxide from agriculture in 2022
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 AND GAS='N2O' AND "Source sector"='Agriculture'
--? Denmark by sector, latest year
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 AND "Reference area"='Denmark' GROUP BY "Source sector"
--? Who was the worst polluter in 2022?
/*first*/ SELECT "Reference area" FROM air_emissions_accounts WHERE TIME_PERIOD=2022 GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC
--? How much came from farming in 2021?
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2021 AND "Source sector"='Agriculture'
--? What share of 2022 emissions came from transport?
/*among*/ SELECT sum(OBS_VALUE) FILTER("Source sector"='Transport')/sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022
--? Methane as a percent of Ireland's emissions in 2022
/*among*/ SELECT sum(OBS_VALUE) FILTER(GAS='CH4')/sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 AND "Reference area"='Ireland'
--? each country's share of emissions in 2022
SELECT sum(OBS_VALUE)/sum(sum(OBS_VALUE)) OVER() FROM air_emissions_accounts WHERE TIME_PERIOD=2022 GROUP BY "Reference area"
--? How much of all methane comes from waste, in percent?
/*among*/ SELECT sum(OBS_VALUE) FILTER("Source sector"='Waste')/sum(OBS_VALUE) FROM air_emissions_accounts WHERE GAS='CH4'
/*among*/ SELECT sum(OBS_VALUE) FILTER("Source sector"='Waste')/sum(OBS_VALUE) FROM air_emissions_accounts WHERE GAS='CH4' AND TIME_PERIOD=2022
--? Emissions trend for Austria
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE "Reference area"='Austria' GROUP BY TIME_PERIOD
--? Percent change in emissions from 2005 to 2022
/*among*/ SELECT sum(OBS_VALUE) FILTER(TIME_PERIOD=2022)/sum(OBS_VALUE) FILTER(TIME_PERIOD=2005)-1 FROM air_emissions_accounts
--? Belgium vs Netherlands in 2022
/*among*/ SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 AND "Reference area" IN('Belgium','Netherlands') GROUP BY "Reference area"
--? Were transport emissions higher in 2022 than 2010?
/*among*/ SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE "Source sector"='Transport' AND TIME_PERIOD IN(2010,2022) GROUP BY TIME_PERIOD
--? Top 3 sectors in 2022
SELECT "Source sector" FROM air_emissions_accounts WHERE TIME_PERIOD=2022 GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC LIMIT 3
--? Which country cut emissions most between 2005 and 2022?
/*first*/ SELECT "Reference area" FROM air_emissions_accounts GROUP BY 1 ORDER BY sum(OBS_VALUE) FILTER(TIME_PERIOD=2022)-sum(OBS_VALUE) FILTER(TIME_PERIOD=2005)
/*first*/ SELECT "Reference area" FROM air_emissions_accounts GROUP BY 1 ORDER BY sum(OBS_VALUE) FILTER(TIME_PERIOD=2022)/sum(OBS_VALUE) FILTER(TIME_PERIOD=2005)
--? Which year did Czechia's emissions peak?
/*first*/ SELECT TIME_PERIOD FROM air_emissions_accounts WHERE "Reference area"='Czechia' GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC
--? country with the lowest industry emissions in 2022
/*first*/ SELECT "Reference area" FROM air_emissions_accounts WHERE TIME_PERIOD=2022 AND "Source sector"='Industry' GROUP BY 1 ORDER BY sum(OBS_VALUE)
--? Total emissions in 2022 >> excluding Poland
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2022 AND "Reference area"<>'Poland'
--? Ireland's emissions in 2020 >> by sector
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2020 AND "Reference area"='Ireland' GROUP BY "Source sector"
--? Transport emissions in Spain in 2019 >> and buildings?
SELECT sum(OBS_VALUE) FROM air_emissions_accounts WHERE TIME_PERIOD=2019 AND "Reference area"='Spain' AND "Source sector"='Buildings'
--? Emissions per capita by country
--? Germany's emissions in 2022
