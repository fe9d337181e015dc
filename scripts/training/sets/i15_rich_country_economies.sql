-- today: 2020-06-15
-- offers: false
CREATE TABLE national_accounts AS SELECT * EXCLUDE (rgdpo, rgdpe) FROM rdataset('stevedata/pwt_sample');
--? population of Japan in 2019
SELECT pop FROM national_accounts WHERE country='Japan' AND year=2019
--? GDP by country last year
SELECT rgdpna FROM national_accounts WHERE year=2019
--? which countries are included?
SELECT DISTINCT country FROM national_accounts
--? total employment in 2010
SELECT sum(emp) FROM national_accounts WHERE year=2010
--? UK real GDP in 2008
SELECT rgdpna FROM national_accounts WHERE isocode='GBR' AND year=2008
--? average labour share in 2019
SELECT avg(labsh) FROM national_accounts WHERE year=2019
--? Sweden's human capital index in 2000
SELECT hc FROM national_accounts WHERE country='Sweden' AND year=2000
--? how many countries had over 50 million people in 2019
SELECT count(*) FROM national_accounts WHERE year=2019 AND pop>50
--? who worked the longest hours in 2019?
/*first*/ SELECT country FROM national_accounts WHERE year=2019 ORDER BY avh DESC
--? richest country per head last year
/*first*/ SELECT country FROM national_accounts WHERE year=2019 ORDER BY rgdpna/pop DESC
--? how many Germans had a job in 2015?
SELECT emp FROM national_accounts WHERE country='Germany' AND year=2015
--? smallest economy in 2019
/*first*/ SELECT country FROM national_accounts WHERE year=2019 ORDER BY rgdpna
--? whose economy shrank in 2009?
SELECT country FROM national_accounts GROUP BY 1 HAVING sum(rgdpna) FILTER (year=2009)<sum(rgdpna) FILTER (year=2008)
--? best educated workforce in 2019
/*first*/ SELECT country FROM national_accounts WHERE year=2019 ORDER BY hc DESC
--? GDP per capita in Canada, 2019
SELECT rgdpna/pop FROM national_accounts WHERE country='Canada' AND year=2019
--? US share of the group's GDP in 2019
/*among*/ SELECT sum(rgdpna) FILTER (isocode='USA')/sum(rgdpna) FROM national_accounts WHERE year=2019
--? what percent of Italy's population was employed in 2018?
/*among*/ SELECT emp/pop FROM national_accounts WHERE country='Italy' AND year=2018
--? output per worker by country in 2019
SELECT rgdpna/emp FROM national_accounts WHERE year=2019
--? did Greeks work more hours than Germans in 2019?
/*among*/ SELECT avh FROM national_accounts WHERE year=2019 AND country IN ('Greece','Germany')
--? Ireland's growth rate in 2015
/*among*/ SELECT sum(rgdpna) FILTER (year=2015)/sum(rgdpna) FILTER (year=2014)-1 FROM national_accounts WHERE country='Ireland'
--? Australia's population, 1950 vs 2019
/*among*/ SELECT pop FROM national_accounts WHERE country='Australia' AND year IN (1950,2019)
--? five biggest economies in 1980
SELECT country FROM national_accounts WHERE year=1980 ORDER BY rgdpna DESC LIMIT 5
--? which economy grew fastest from 2000 to 2019?
/*first*/ SELECT country FROM national_accounts GROUP BY 1 ORDER BY sum(rgdpna) FILTER (year=2019)/sum(rgdpna) FILTER (year=2000) DESC
--? when did Japan's population peak
/*first*/ SELECT year FROM national_accounts WHERE country='Japan' ORDER BY pop DESC
--? working hours in France since 1990
SELECT avh FROM national_accounts WHERE country='France' AND year>=1990
--? Spain's GDP in 2019 >> and Portugal's?
SELECT rgdpna FROM national_accounts WHERE country='Portugal' AND year=2019
--? top 3 by population in 2019 >> and in 1960?
SELECT country FROM national_accounts WHERE year=1960 ORDER BY pop DESC LIMIT 3
--? Norway's GDP in 2010 >> per person
SELECT rgdpna/pop FROM national_accounts WHERE country='Norway' AND year=2010
--? inflation in Chile in 1975
--? which country has the most government debt?
