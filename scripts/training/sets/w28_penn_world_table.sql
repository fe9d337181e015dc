-- today: 2020-02-10
CREATE TABLE pwt AS FROM rdataset('stevedata/pwt_sample');
--? Population of Japan in 2019
SELECT pop FROM pwt WHERE isocode='JPN' AND year=2019
--? how many countries do we cover
SELECT count(DISTINCT country) FROM pwt
--? employment by country in 2015
SELECT emp FROM pwt WHERE year=2015
--? What was Germany's GDP last year?
SELECT rgdpna FROM pwt WHERE isocode='DEU' AND year=2019
SELECT rgdpo FROM pwt WHERE isocode='DEU' AND year=2019
SELECT rgdpe FROM pwt WHERE isocode='DEU' AND year=2019
--? total population in 2000
SELECT sum(pop) FROM pwt WHERE year=2000
--? Average labour share in 2010
SELECT avg(labsh) FROM pwt WHERE year=2010
--? human capital index Sweden 1990
SELECT hc FROM pwt WHERE isocode='SWE' AND year=1990
--? Who worked the longest hours in 2019?
/*first*/ SELECT country FROM pwt WHERE year=2019 ORDER BY avh DESC
--? how many people had jobs in Spain in 2013
SELECT emp FROM pwt WHERE isocode='ESP' AND year=2013
SELECT emp*1e6 FROM pwt WHERE isocode='ESP' AND year=2013
--? Which was the smallest economy in 2019?
/*first*/ SELECT country FROM pwt WHERE year=2019 ORDER BY rgdpna
--? how many lived in the UK in 1970
SELECT pop FROM pwt WHERE isocode='GBR' AND year=1970
SELECT pop*1e6 FROM pwt WHERE isocode='GBR' AND year=1970
--? who had the best educated workforce last year?
/*first*/ SELECT country FROM pwt WHERE year=2019 ORDER BY hc DESC
--? GDP per capita for Norway in 2019
SELECT rgdpna/pop FROM pwt WHERE isocode='NOR' AND year=2019
SELECT rgdpo/pop FROM pwt WHERE isocode='NOR' AND year=2019
SELECT rgdpe/pop FROM pwt WHERE isocode='NOR' AND year=2019
--? USA share of total population in 2019
/*among*/ SELECT sum(pop) FILTER(isocode='USA')/sum(pop) FROM pwt WHERE year=2019
--? employment to population ratio, Italy 2018
SELECT emp/pop FROM pwt WHERE isocode='ITA' AND year=2018
--? Ireland's population each year since 2010
SELECT pop FROM pwt WHERE isocode='IRL' AND year>=2010
--? How much did Canada's population grow between 1990 and 2019?
/*among*/ SELECT pop FROM pwt WHERE isocode='CAN' AND year IN (1990,2019)
/*among*/ SELECT max(pop)-min(pop) FROM pwt WHERE isocode='CAN' AND year IN (1990,2019)
/*among*/ SELECT max(pop)/min(pop)-1 FROM pwt WHERE isocode='CAN' AND year IN (1990,2019)
--? France vs Germany average hours worked in 2019
/*among*/ SELECT avh FROM pwt WHERE isocode IN ('FRA','DEU') AND year=2019
--? top 5 countries by population in 2019
SELECT country FROM pwt WHERE year=2019 ORDER BY pop DESC LIMIT 5
--? In which year did employment peak in Greece?
/*first*/ SELECT year FROM pwt WHERE isocode='GRC' ORDER BY emp DESC
--? Population of Japan in 2019 >> and in 1980?
SELECT pop FROM pwt WHERE isocode='JPN' AND year=1980
--? top 5 countries by population in 2019 >> what's their total?
SELECT sum(pop) FROM (SELECT pop FROM pwt WHERE year=2019 ORDER BY pop DESC LIMIT 5)
--? human capital index Sweden 1990 >> Portugal?
SELECT hc FROM pwt WHERE isocode='PRT' AND year=1990
--? China's population in 2019
--? What was the unemployment rate in France in 2015?
