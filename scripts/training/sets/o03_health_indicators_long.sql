-- today: 2024-02-12
CREATE TABLE _c AS FROM (VALUES ('AUS','Australia','Asia-Pacific','High income'),('JPN','Japan','Asia-Pacific','High income'),('KOR','Korea','Asia-Pacific','High income'),('IND','India','Asia-Pacific','Lower middle income'),('IDN','Indonesia','Asia-Pacific','Upper middle income'),('FRA','France','Europe','High income'),('DEU','Germany','Europe','High income'),('ITA','Italy','Europe','High income'),('ESP','Spain','Europe','High income'),('POL','Poland','Europe','High income'),('SWE','Sweden','Europe','High income'),('GBR','United Kingdom','Europe','High income'),('USA','United States','Americas','High income'),('CAN','Canada','Americas','High income'),('MEX','Mexico','Americas','Upper middle income'),('BRA','Brazil','Americas','Upper middle income'),('ZAF','South Africa','Africa','Upper middle income'),('KEN','Kenya','Africa','Lower middle income')) t(c,n,r,g);
CREATE TABLE _i AS FROM (VALUES ('LIFE_EXP','Life expectancy at birth','Years',66,11,4,.002),('OBESITY','Obesity rate','% of adults',6,6,16,.015),('SMOKE','Daily smokers','% of adults',12,2,14,-.02),('BEDS','Hospital beds','Per 1 000 inhabitants',1,2.5,5,-.008),('PHYS','Practising doctors','Per 1 000 inhabitants',.4,2,1.6,.014),('HEXP_PC','Health expenditure per capita','US dollars, PPP',200,2500,1800,.035)) t(ic,m,u,b,gs,sp,gr);
CREATE TABLE health_indicators AS SELECT c AS REF_AREA,n AS "Reference area",ic AS INDICATOR,m AS "Indicator name",u AS "Unit of measure",'Annual' AS FREQ,y AS TIME_PERIOD,round((b+gs*CASE g WHEN 'High income' THEN 1 WHEN 'Upper middle income' THEN .35 ELSE 0 END+sp*rnd(c,ic))*(1+gr*(y-2008))*(1+(rnd(c||y,ic)-.5)*abs(gr)*3),2) AS OBS_VALUE,CASE WHEN y=2023 AND rnd(c,ic||'p')<.5 THEN 'Provisional' WHEN rnd(c||y,ic||'e')<.07 THEN 'Estimated' ELSE 'Normal' END AS OBS_STATUS FROM _c,_i,range(2008,2024) t(y) ORDER BY c,ic,y;
CREATE TABLE country_metadata AS SELECT c AS "Country Code",r AS Region,g AS IncomeGroup FROM _c;
--? life expectancy in Japan in 2020
SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='LIFE_EXP' AND "Reference area"='Japan' AND TIME_PERIOD=2020
--? which country had the highest obesity rate in 2023
/*first*/ SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='OBESITY' AND TIME_PERIOD=2023 ORDER BY OBS_VALUE DESC
--? hospital beds by country 2022
SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='BEDS' AND TIME_PERIOD=2022
--? top 5 countries for health spending per person in 2021
SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='HEXP_PC' AND TIME_PERIOD=2021 ORDER BY OBS_VALUE DESC LIMIT 5
--? average life expectancy by region in 2023
SELECT avg(OBS_VALUE) FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='LIFE_EXP' AND TIME_PERIOD=2023 GROUP BY Region
--? how many countries are covered
SELECT count(DISTINCT REF_AREA) FROM health_indicators
--? what indicators are there?
SELECT DISTINCT "Indicator name" FROM health_indicators
SELECT DISTINCT INDICATOR FROM health_indicators
--? latest smoking rate for France
SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='SMOKE' AND "Reference area"='France' AND TIME_PERIOD=2023
--? Which European country had the fewest doctors per 1000 in 2019?
/*first*/ SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='PHYS' AND TIME_PERIOD=2019 AND Region='Europe' ORDER BY OBS_VALUE
--? how many values are provisional
SELECT count(*) FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE OBS_STATUS='Provisional'
--? all indicators for Brazil in 2015
SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE "Reference area"='Brazil' AND TIME_PERIOD=2015
--? countries with life expectancy under 75 in 2022
SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='LIFE_EXP' AND TIME_PERIOD=2022 AND OBS_VALUE<75
--? avg health expenditure by income group, 2020
SELECT avg(OBS_VALUE) FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='HEXP_PC' AND TIME_PERIOD=2020 GROUP BY IncomeGroup
--? in which year did Italy have the most hospital beds
/*first*/ SELECT TIME_PERIOD FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='BEDS' AND "Reference area"='Italy' ORDER BY OBS_VALUE DESC
--? obesity trend in Mexico
SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='OBESITY' AND "Reference area"='Mexico'
--? Germany vs Spain doctors in 2023
/*among*/ SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='PHYS' AND TIME_PERIOD=2023 AND "Reference area" IN ('Germany','Spain')
--? how much did US health spending per capita grow between 2010 and 2020
/*among*/ SELECT max(OBS_VALUE) FILTER(TIME_PERIOD=2020)-max(OBS_VALUE) FILTER(TIME_PERIOD=2010) FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='HEXP_PC' AND REF_AREA='USA'
/*among*/ SELECT max(OBS_VALUE) FILTER(TIME_PERIOD=2020)/max(OBS_VALUE) FILTER(TIME_PERIOD=2010)-1 FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='HEXP_PC' AND REF_AREA='USA'
/*among*/ SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='HEXP_PC' AND REF_AREA='USA' AND TIME_PERIOD IN (2010,2020)
--? where did smoking fall the most from 2008 to 2023
/*first*/ SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='SMOKE' GROUP BY 1 ORDER BY max(OBS_VALUE) FILTER(TIME_PERIOD=2023)-max(OBS_VALUE) FILTER(TIME_PERIOD=2008)
/*first*/ SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='SMOKE' GROUP BY 1 ORDER BY max(OBS_VALUE) FILTER(TIME_PERIOD=2023)/max(OBS_VALUE) FILTER(TIME_PERIOD=2008)
--? share of observations that are estimated
/*among*/ SELECT avg((OBS_STATUS='Estimated')::INT) FROM health_indicators
--? life expectancy gap between Sweden and Kenya in 2023
/*among*/ SELECT max(OBS_VALUE) FILTER("Reference area"='Sweden')-max(OBS_VALUE) FILTER("Reference area"='Kenya') FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='LIFE_EXP' AND TIME_PERIOD=2023
/*among*/ SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='LIFE_EXP' AND TIME_PERIOD=2023 AND "Reference area" IN ('Sweden','Kenya')
--? is health spending correlated with life expectancy
/*among*/ SELECT corr(a,b) FROM (SELECT max(OBS_VALUE) FILTER(INDICATOR='HEXP_PC') a,max(OBS_VALUE) FILTER(INDICATOR='LIFE_EXP') b FROM health_indicators GROUP BY REF_AREA,TIME_PERIOD)
/*among*/ SELECT corr(a,b) FROM (SELECT max(OBS_VALUE) FILTER(INDICATOR='HEXP_PC') a,max(OBS_VALUE) FILTER(INDICATOR='LIFE_EXP') b FROM health_indicators WHERE TIME_PERIOD=2023 GROUP BY REF_AREA)
--? countries where obesity was higher than smoking in 2010
SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE TIME_PERIOD=2010 GROUP BY 1 HAVING max(OBS_VALUE) FILTER(INDICATOR='OBESITY')>max(OBS_VALUE) FILTER(INDICATOR='SMOKE')
--? which countries never reached a life expectancy of 80
SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='LIFE_EXP' GROUP BY 1 HAVING max(OBS_VALUE)<80
--? countries above the average for hospital beds in 2023
SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='BEDS' AND TIME_PERIOD=2023 AND OBS_VALUE>(SELECT avg(OBS_VALUE) FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='BEDS' AND TIME_PERIOD=2023)
--? life expectancy in Japan in 2020 >> and hospital beds?
SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='BEDS' AND "Reference area"='Japan' AND TIME_PERIOD=2020
--? which country had the highest obesity rate in 2023 >> lowest
/*first*/ SELECT "Reference area" FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='OBESITY' AND TIME_PERIOD=2023 ORDER BY OBS_VALUE
--? hospital beds by country 2022 >> just the Americas
SELECT OBS_VALUE FROM health_indicators JOIN country_metadata ON REF_AREA="Country Code" WHERE INDICATOR='BEDS' AND TIME_PERIOD=2022 AND Region='Americas'
--? infant mortality in India in 2020
--? female life expectancy in Canada
--? nurses per 1000 people by country
