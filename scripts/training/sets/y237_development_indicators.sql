-- today: 2024-04-02
-- weight: 3
CREATE TABLE economies AS FROM (VALUES ('ARV','Arvenia','Northern Basin','High income'),('BEL','Belmora','Northern Basin','High income'),('COR','Corvada','Northern Basin','Middle income'),('DRA','Drassia','Eastern Plateau','Middle income'),('ELD','Eldoria','Eastern Plateau','Middle income'),('FEN','Fenland','Northern Basin','High income'),('GAL','Galvia','Eastern Plateau','Low income'),('HES','Hestan','Eastern Plateau','Low income'),('ISK','Iskara','Southern Isles','Middle income'),('JOR','Jorvay','Southern Isles','High income'),('KAL','Kalundi','Southern Isles','Low income'),('LUM','Lumera','Southern Isles','Middle income')) t(ref_area,country,subregion,income_band);
CREATE TABLE _b AS SELECT *,CASE income_band WHEN 'High income' THEN 3 WHEN 'Middle income' THEN 2 ELSE 1 END l,ref_area||y k,round((2e6+6e7*rnd(ref_area,'p')**2)*(1.026-0.007*l)**(y-2004)) pop FROM economies,range(2004,2024) t(y);
CREATE TABLE observations AS SELECT ref_area,c series_code,n series_name,u unit_measure,'Annual' freq,y time_period,CASE c WHEN 'POP' THEN pop WHEN 'GDP' THEN round(pop*[900,6500,31000][l]*(0.7+0.6*rnd(ref_area,'g'))*1.03**(y-2004)*(0.96+0.08*rnd(k,'g'))/1e6) WHEN 'LEX' THEN round(48+l*9+4*rnd(ref_area,'l')+(y-2004)*0.22+0.4*rnd(k,'l'),1) WHEN 'UNE' THEN round(3+9*rnd(ref_area,'u')+3*rnd(k,'u'),1) WHEN 'CPI' THEN round((4-l)*5*rnd(k,'i')+if(y=2022,6,0.3),2) WHEN 'CO2' THEN round(pop*[0.4,3,8][l]*(0.7+0.6*rnd(ref_area,'c'))*(0.95+0.1*rnd(k,'c'))/1e3) ELSE round(least(99,l*(5+(y-2004)*1.25)+8*rnd(ref_area,'n')+rnd(k,'n')),1) END obs_value,if(y=2023,'P','A') obs_status FROM _b,(VALUES ('POP','Population','Persons'),('GDP','Gross domestic product','USD million'),('LEX','Life expectancy at birth','Years'),('UNE','Unemployment rate','Percent'),('CPI','Consumer price inflation','Percent'),('CO2','CO2 emissions','Thousand tonnes'),('NET','Internet users','Percent of population')) s(c,n,u) ORDER BY 1,2,6;
--? Arvenia GDP in 2023
SELECT obs_value FROM observations WHERE ref_area='ARV' AND series_code='GDP' AND time_period=2023
SELECT obs_value*1e6 FROM observations WHERE ref_area='ARV' AND series_code='GDP' AND time_period=2023
--? unemployment by country last year
SELECT obs_value FROM observations WHERE series_code='UNE' AND time_period=2023
--? What's the population of Hestan?
SELECT obs_value FROM observations WHERE ref_area='HES' AND series_code='POP' AND time_period=2023
--? Total CO2 emissions in 2020
SELECT sum(obs_value) FROM observations WHERE series_code='CO2' AND time_period=2020
SELECT sum(obs_value)*1000 FROM observations WHERE series_code='CO2' AND time_period=2020
--? How many countries are low income?
SELECT count(*) FROM economies WHERE income_band='Low income'
--? average inflation in Drassia since 2015
SELECT avg(obs_value) FROM observations WHERE ref_area='DRA' AND series_code='CPI' AND time_period>=2015
--? population by region in 2022
SELECT sum(obs_value) FROM observations JOIN economies USING(ref_area) WHERE series_code='POP' AND time_period=2022 GROUP BY subregion
--? How long do people live in Kalundi?
SELECT obs_value FROM observations WHERE ref_area='KAL' AND series_code='LEX' AND time_period=2023
--? who has the biggest economy?
/*first*/ SELECT country FROM observations JOIN economies USING(ref_area) WHERE series_code='GDP' AND time_period=2023 ORDER BY obs_value DESC
--? Where did the cost of living rise fastest in 2022?
/*first*/ SELECT country FROM observations JOIN economies USING(ref_area) WHERE series_code='CPI' AND time_period=2022 ORDER BY obs_value DESC
--? how bad was joblessness in Lumera in 2010?
SELECT obs_value FROM observations WHERE ref_area='LUM' AND series_code='UNE' AND time_period=2010
--? which country is least online?
/*first*/ SELECT country FROM observations JOIN economies USING(ref_area) WHERE series_code='NET' AND time_period=2023 ORDER BY obs_value
--? GDP per head in Belmora in 2023
SELECT sum(obs_value) FILTER (series_code='GDP')*1e6/sum(obs_value) FILTER (series_code='POP') FROM observations WHERE ref_area='BEL' AND time_period=2023
SELECT sum(obs_value) FILTER (series_code='GDP')/sum(obs_value) FILTER (series_code='POP') FROM observations WHERE ref_area='BEL' AND time_period=2023
--? What share of 2023 emissions came from high income countries?
/*among*/ SELECT sum(obs_value) FILTER (income_band='High income')/sum(obs_value) FROM observations JOIN economies USING(ref_area) WHERE series_code='CO2' AND time_period=2023
--? Iskara's share of total GDP in 2019
/*among*/ SELECT sum(obs_value) FILTER (ref_area='ISK')/sum(obs_value) FROM observations WHERE series_code='GDP' AND time_period=2019
--? life expectancy in Galvia over time
SELECT obs_value FROM observations WHERE ref_area='GAL' AND series_code='LEX'
--? Fenland vs Jorvay unemployment in 2021
/*among*/ SELECT obs_value FROM observations WHERE ref_area IN ('FEN','JOR') AND series_code='UNE' AND time_period=2021
--? How much did Eldoria's population grow from 2010 to 2020?
/*among*/ SELECT obs_value FROM observations WHERE ref_area='ELD' AND series_code='POP' AND time_period IN (2010,2020)
/*among*/ SELECT max(obs_value)-min(obs_value) FROM observations WHERE ref_area='ELD' AND series_code='POP' AND time_period IN (2010,2020)
/*among*/ SELECT max(obs_value)/min(obs_value)-1 FROM observations WHERE ref_area='ELD' AND series_code='POP' AND time_period IN (2010,2020)
--? top 3 emitters in 2023
SELECT country FROM observations JOIN economies USING(ref_area) WHERE series_code='CO2' AND time_period=2023 ORDER BY obs_value DESC LIMIT 3
--? Which year was inflation highest in Corvada?
/*first*/ SELECT time_period FROM observations WHERE ref_area='COR' AND series_code='CPI' ORDER BY obs_value DESC
--? unemployment by country last year >> and inflation?
SELECT obs_value FROM observations WHERE series_code='CPI' AND time_period=2023
--? What's the population of Hestan? >> and in 2005?
SELECT obs_value FROM observations WHERE ref_area='HES' AND series_code='POP' AND time_period=2005
--? Total CO2 emissions in 2020 >> by income group
SELECT sum(obs_value) FROM observations JOIN economies USING(ref_area) WHERE series_code='CO2' AND time_period=2020 GROUP BY income_band
SELECT sum(obs_value)*1000 FROM observations JOIN economies USING(ref_area) WHERE series_code='CO2' AND time_period=2020 GROUP BY income_band
--? literacy rate in Galvia
--? What's Arvenia's government debt?
