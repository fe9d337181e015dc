-- today: 2024-03-12
-- weight: 3
CREATE TABLE community_health_indicators AS SELECT y TimePeriod, 39001+c*2 GeoFIPS, ['Adair','Boone','Carroll','Decatur','Elkhart','Fayette','Greene','Hardin','Jasper','Knox','Logan','Mercer','Noble','Owen','Perry','Ripley','Shelby','Union'][c] GeoName, ['Northern','Central','Southern'][1+c%3] HealthRegion, 'IND'||(10+m) IndicatorID, ['Adult obesity prevalence','Current tobacco use among adults','Diagnosed diabetes prevalence','Population without health insurance','Life expectancy at birth','Live births','Deaths, all causes','Drug overdose deaths','Primary care physicians','Resident population'][m] IndicatorName, ['Percent','Percent','Percent','Percent','Years','Count','Count','Count','Count','Count'][m] UnitOfMeasure, CASE WHEN m<=5 THEN round([27+p*11+(y-2014)*.45,14+p*12-(y-2014)*.5,8+p*6+(y-2014)*.15,6+p*9-(y-2014)*.2,80-p*6-(y IN (2020,2021))::INT*1.6][m]+rnd(k,'v')*1.6,1) WHEN m=10 THEN round(n) ELSE round(n*[.0115,.009+(y IN (2020,2021))::INT*.002,.00018+(y-2014)*.00003,.0007][m-5]*(.9+rnd(k,'v')*.2)) END DataValue, CASE WHEN m<=5 THEN round(DataValue-1.4,1) END LowerCI95, CASE WHEN m<=5 THEN round(DataValue+1.4,1) END UpperCI95, CASE WHEN y=2023 THEN 'Provisional' END Footnote FROM (SELECT *,y*10000+c*100+m k,rnd(c,'p') p,(20000+rnd(c,'n')**2*380000)*(1+(rnd(c,'g')-.35)*.02*(y-2014)) n FROM range(2014,2024) a(y), range(1,19) b(c), range(1,11) d(m)) ORDER BY 5,2,1;
--? Obesity rate in Boone in 2023
SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND11' AND GeoName='Boone' AND TimePeriod=2023
--? How many births were there last year?
SELECT sum(DataValue) FROM community_health_indicators WHERE IndicatorID='IND16' AND TimePeriod=2023
--? life expectancy by county 2022
SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND15' AND TimePeriod=2022
--? overdose deaths by region in 2023
SELECT sum(DataValue) FROM community_health_indicators WHERE IndicatorID='IND18' AND TimePeriod=2023 GROUP BY HealthRegion
--? Average diabetes rate across counties in 2020
SELECT avg(DataValue) FROM community_health_indicators WHERE IndicatorID='IND13' AND TimePeriod=2020
--? How many counties do we cover?
SELECT count(DISTINCT GeoName) FROM community_health_indicators
--? total deaths in Knox in 2021
SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND17' AND TimePeriod=2021 AND GeoName='Knox'
--? How many counties had obesity above 35% in 2023?
SELECT count(*) FROM community_health_indicators WHERE IndicatorID='IND11' AND TimePeriod=2023 AND DataValue>35
--? Where do people smoke the most?
/*first*/ SELECT GeoName FROM community_health_indicators WHERE IndicatorID='IND12' AND TimePeriod=2023 ORDER BY DataValue DESC
/*first*/ SELECT GeoName FROM community_health_indicators WHERE IndicatorID='IND12' GROUP BY 1 ORDER BY avg(DataValue) DESC
--? how many family doctors does Mercer have
SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND19' AND TimePeriod=2023 AND GeoName='Mercer'
--? How many people live in Fayette?
SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND20' AND TimePeriod=2023 AND GeoName='Fayette'
--? How many babies were born in Logan in 2019?
SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND16' AND TimePeriod=2019 AND GeoName='Logan'
--? What percent of Perry was uninsured in 2022?
/*among*/ SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND14' AND TimePeriod=2022 AND GeoName='Perry'
/*among*/ SELECT DataValue/100 FROM community_health_indicators WHERE IndicatorID='IND14' AND TimePeriod=2022 AND GeoName='Perry'
--? Southern region's share of births in 2023
/*among*/ SELECT sum(DataValue) FILTER(HealthRegion='Southern')/sum(DataValue) FROM community_health_indicators WHERE IndicatorID='IND16' AND TimePeriod=2023
--? What share of 2023 deaths were overdoses?
/*among*/ SELECT sum(DataValue) FILTER(IndicatorID='IND18')/sum(DataValue) FILTER(IndicatorID='IND17') FROM community_health_indicators WHERE TimePeriod=2023
--? overdose deaths over time
SELECT sum(DataValue) FROM community_health_indicators WHERE IndicatorID='IND18' GROUP BY TimePeriod
--? Was life expectancy in Greene lower in 2021 than 2019?
/*among*/ SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND15' AND GeoName='Greene' AND TimePeriod IN (2019,2021)
--? diabetes Adair vs Union 2023
/*among*/ SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND13' AND GeoName IN ('Adair','Union') AND TimePeriod=2023
--? 5 biggest counties by population in 2023
SELECT GeoName FROM community_health_indicators WHERE IndicatorID='IND20' AND TimePeriod=2023 ORDER BY DataValue DESC LIMIT 5
--? Which county had the lowest life expectancy last year?
/*first*/ SELECT GeoName FROM community_health_indicators WHERE IndicatorID='IND15' AND TimePeriod=2023 ORDER BY DataValue
--? Obesity rate in Boone in 2023 >> and diabetes?
SELECT DataValue FROM community_health_indicators WHERE IndicatorID='IND13' AND GeoName='Boone' AND TimePeriod=2023
--? How many births were there last year? >> in 2015?
SELECT sum(DataValue) FROM community_health_indicators WHERE IndicatorID='IND16' AND TimePeriod=2015
--? overdose deaths by region in 2023 >> what's the total
SELECT sum(DataValue) FROM community_health_indicators WHERE IndicatorID='IND18' AND TimePeriod=2023
--? How many cancer deaths were there in 2022?
--? obesity for men vs women
