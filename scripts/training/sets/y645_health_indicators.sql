-- today: 2024-03-11
-- weight: 3
CREATE TABLE health_indicators_long AS SELECT 'GLOBAL_HEALTH(1.0)' DATAFLOW,iso REF_AREA,c "Geographic area",r "Reporting region",k INDICATOR_CODE,n "Indicator",y TIME_PERIOD,round((lo+(hi-lo)*(.85*rnd(c||k,'v')+.15*rnd(c||k||y,'v')))*g**(y-2023),dp) OBS_VALUE,u "Unit of measure",CASE WHEN dp=1 THEN round(OBS_VALUE*.96,1) END LOWER_BOUND,CASE WHEN dp=1 THEN round(OBS_VALUE*1.04,1) END UPPER_BOUND,if(dp=0,'Reported','Estimated') OBS_STATUS FROM (VALUES ('KEN','Kenya','Eastern Africa'),('UGA','Uganda','Eastern Africa'),('TZA','United Republic of Tanzania','Eastern Africa'),('ETH','Ethiopia','Eastern Africa'),('RWA','Rwanda','Eastern Africa'),('NGA','Nigeria','Western Africa'),('GHA','Ghana','Western Africa'),('SEN','Senegal','Western Africa'),('MLI','Mali','Western Africa'),('ZMB','Zambia','Southern Africa'),('MWI','Malawi','Southern Africa'),('MOZ','Mozambique','Southern Africa'),('IND','India','South Asia'),('BGD','Bangladesh','South Asia'),('NPL','Nepal','South Asia'),('PAK','Pakistan','South Asia')) a(iso,c,r),(VALUES ('LE_0','Life expectancy at birth','Years',56,73,1.005,1),('U5MR','Under-five mortality rate','Deaths per 1,000 live births',26,105,.965,1),('MCV1','Measles-containing vaccine, first dose coverage','%',58,95,1.008,1),('MAL_CASES','Confirmed malaria cases','Number',20000,6000000,.98,0),('MAL_DTH','Malaria deaths','Number',30,9000,.95,0),('TB_NOTIF','Tuberculosis, new and relapse cases notified','Number',6000,400000,1.01,0),('CHE_PC','Current health expenditure per capita','US$',22,110,1.04,2),('STUNT','Stunting prevalence, children under 5','%',16,40,.98,1)) b(k,n,u,lo,hi,g,dp),range(2010,2024) t(y) ORDER BY 2,5,7;
--? Life expectancy in Kenya in 2022
SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='KEN' AND INDICATOR_CODE='LE_0' AND TIME_PERIOD=2022
--? How many malaria cases were there last year?
SELECT sum(OBS_VALUE) FROM health_indicators_long WHERE INDICATOR_CODE='MAL_CASES' AND TIME_PERIOD=2023
--? measles coverage by country 2023
SELECT OBS_VALUE FROM health_indicators_long WHERE INDICATOR_CODE='MCV1' AND TIME_PERIOD=2023
--? TB cases in Tanzania in 2021
SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='TZA' AND INDICATOR_CODE='TB_NOTIF' AND TIME_PERIOD=2021
--? Malaria deaths by region in 2023
SELECT sum(OBS_VALUE) FROM health_indicators_long WHERE INDICATOR_CODE='MAL_DTH' AND TIME_PERIOD=2023 GROUP BY "Reporting region"
--? average stunting in South Asia last year
SELECT avg(OBS_VALUE) FROM health_indicators_long WHERE INDICATOR_CODE='STUNT' AND TIME_PERIOD=2023 AND "Reporting region"='South Asia'
--? Which countries were below 70% on measles vaccination in 2023?
SELECT "Geographic area" FROM health_indicators_long WHERE INDICATOR_CODE='MCV1' AND TIME_PERIOD=2023 AND OBS_VALUE<70
--? How many countries do we track?
SELECT count(DISTINCT REF_AREA) FROM health_indicators_long
--? How long do people live in Nepal these days?
SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='NPL' AND INDICATOR_CODE='LE_0' AND TIME_PERIOD=2023
--? What did Ghana spend a head on healthcare in 2020?
SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='GHA' AND INDICATOR_CODE='CHE_PC' AND TIME_PERIOD=2020
--? where are young children most likely to die
/*first*/ SELECT "Geographic area" FROM health_indicators_long WHERE INDICATOR_CODE='U5MR' AND TIME_PERIOD=2023 ORDER BY OBS_VALUE DESC
--? How many Ugandans has malaria killed since 2020?
SELECT sum(OBS_VALUE) FROM health_indicators_long WHERE REF_AREA='UGA' AND INDICATOR_CODE='MAL_DTH' AND TIME_PERIOD>=2020
--? Nigeria's share of malaria cases in 2023
/*among*/ SELECT sum(OBS_VALUE) FILTER(REF_AREA='NGA')/sum(OBS_VALUE) FROM health_indicators_long WHERE INDICATOR_CODE='MAL_CASES' AND TIME_PERIOD=2023
--? What percent of children in Malawi were stunted last year?
SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='MWI' AND INDICATOR_CODE='STUNT' AND TIME_PERIOD=2023
--? malaria deaths per case in Zambia in 2022
/*among*/ SELECT sum(OBS_VALUE) FILTER(INDICATOR_CODE='MAL_DTH')/sum(OBS_VALUE) FILTER(INDICATOR_CODE='MAL_CASES') FROM health_indicators_long WHERE REF_AREA='ZMB' AND TIME_PERIOD=2022
--? Child mortality trend in Ethiopia
SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='ETH' AND INDICATOR_CODE='U5MR'
--? India vs Bangladesh life expectancy 2023
/*among*/ SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA IN ('IND','BGD') AND INDICATOR_CODE='LE_0' AND TIME_PERIOD=2023
--? Was Senegal's measles coverage higher in 2023 than in 2015?
/*among*/ SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='SEN' AND INDICATOR_CODE='MCV1' AND TIME_PERIOD IN (2015,2023)
--? Top 3 countries for tuberculosis cases last year
SELECT "Geographic area" FROM health_indicators_long WHERE INDICATOR_CODE='TB_NOTIF' AND TIME_PERIOD=2023 ORDER BY OBS_VALUE DESC LIMIT 3
--? Who had the lowest health spending per person in 2022?
/*first*/ SELECT "Geographic area" FROM health_indicators_long WHERE INDICATOR_CODE='CHE_PC' AND TIME_PERIOD=2022 ORDER BY OBS_VALUE
--? Life expectancy in Kenya in 2022 >> and Rwanda
SELECT OBS_VALUE FROM health_indicators_long WHERE REF_AREA='RWA' AND INDICATOR_CODE='LE_0' AND TIME_PERIOD=2022
--? How many malaria cases were there last year? >> West Africa only
SELECT sum(OBS_VALUE) FROM health_indicators_long WHERE INDICATOR_CODE='MAL_CASES' AND TIME_PERIOD=2023 AND "Reporting region"='Western Africa'
--? How many malaria cases were there last year? >> and deaths?
SELECT sum(OBS_VALUE) FROM health_indicators_long WHERE INDICATOR_CODE='MAL_DTH' AND TIME_PERIOD=2023
--? HIV prevalence in Mozambique
--? How many people died of TB in Pakistan in 2022?
