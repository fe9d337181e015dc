-- today: 2025-06-02
-- weight: 3
CREATE TABLE daily_system_report AS SELECT d::DATE "Settlement Day",CASE WHEN isodow(d)>5 THEN 'Weekend' ELSE 'Weekday' END "Day Type",round(11-8*cos((dayofyear(d)-20)*pi()/183)+6*(rnd(d,'t')-.5),1) "Pop-weighted Temp [degC]",round((235000-3200*"Pop-weighted Temp [degC]")*if(isodow(d)>5,.88,1)*(.97+.06*rnd(d,'l')))::INT "Total System Load [MWh]",round("Total System Load [MWh]"/24*(1.2+.1*rnd(d,'p')))::INT "Peak Load [MW]",round(4000+46000*rnd(d,'w')**1.4)::INT "Wind Onshore [MWh]",round("Wind Onshore [MWh]"*(.4+.3*rnd(d,'o')))::INT "Wind Offshore [MWh]",round((12000-10000*cos((dayofyear(d)+10)*pi()/183))*(.5+.7*rnd(d,'s'))*1.15**(year(d)-2023))::INT "Photovoltaics [MWh]",num(d,'n',33000,42000) "Nuclear [MWh]",num(d,'b',7000,9500) "Biomass [MWh]",if(rnd(d,'w')<.5,num(d,'c',2000,18000),0) "Fossil Hard Coal [MWh]",greatest(4000,"Total System Load [MWh]"-"Wind Onshore [MWh]"-"Wind Offshore [MWh]"-"Photovoltaics [MWh]"-"Nuclear [MWh]"-"Biomass [MWh]"-"Fossil Hard Coal [MWh]"-num(d,'i',-15000,22000)) "Fossil Gas [MWh]","Wind Onshore [MWh]"+"Wind Offshore [MWh]"+"Photovoltaics [MWh]"+"Nuclear [MWh]"+"Biomass [MWh]"+"Fossil Hard Coal [MWh]"+"Fossil Gas [MWh]" "Total Generation [MWh]","Total System Load [MWh]"-"Total Generation [MWh]" "Net Import [MWh]",if(rnd(d,'w')>.7,num(d,'u',200,6000),0) "Curtailed Energy [MWh]",round("Fossil Gas [MWh]"/800-35+40*rnd(d,'e'),2) "Day-ahead Price [EUR/MWh]",round("Fossil Gas [MWh]"*.38+"Fossil Hard Coal [MWh]"*.9)::INT "CO2 [t]" FROM generate_series(DATE '2022-01-01',DATE '2025-05-31',INTERVAL 1 DAY) t(d);
--? How much solar did we produce last month?
SELECT sum("Photovoltaics [MWh]") FROM daily_system_report WHERE "Settlement Day">='2025-05-01'
--? average power price this year
SELECT avg("Day-ahead Price [EUR/MWh]") FROM daily_system_report WHERE year("Settlement Day")=2025
--? Gas generation in 2024
SELECT sum("Fossil Gas [MWh]") FROM daily_system_report WHERE year("Settlement Day")=2024
--? What was peak demand in January?
SELECT max("Peak Load [MW]") FROM daily_system_report WHERE strftime("Settlement Day",'%Y%m')='202501'
--? How many days had negative prices last year?
SELECT count(*) FROM daily_system_report WHERE year("Settlement Day")=2024 AND "Day-ahead Price [EUR/MWh]"<0
--? total wind in April
SELECT sum("Wind Onshore [MWh]"+"Wind Offshore [MWh]") FROM daily_system_report WHERE strftime("Settlement Day",'%Y%m')='202504'
/*among*/ SELECT sum("Wind Onshore [MWh]"),sum("Wind Offshore [MWh]") FROM daily_system_report WHERE strftime("Settlement Day",'%Y%m')='202504'
--? Average daily nuclear output
SELECT avg("Nuclear [MWh]") FROM daily_system_report
--? curtailment in Q1 2025
SELECT sum("Curtailed Energy [MWh]") FROM daily_system_report WHERE "Settlement Day" BETWEEN '2025-01-01' AND '2025-03-31'
--? How much electricity did the country use last year?
SELECT sum("Total System Load [MWh]") FROM daily_system_report WHERE year("Settlement Day")=2024
--? How many coal-free days have we had this year?
SELECT count(*) FROM daily_system_report WHERE year("Settlement Day")=2025 AND "Fossil Hard Coal [MWh]"=0
--? what's our carbon footprint so far this year
SELECT sum("CO2 [t]") FROM daily_system_report WHERE year("Settlement Day")=2025
--? When was electricity dearest?
/*first*/ SELECT "Settlement Day" FROM daily_system_report ORDER BY "Day-ahead Price [EUR/MWh]" DESC
--? Nuclear share of generation in 2024
/*among*/ SELECT sum("Nuclear [MWh]")/sum("Total Generation [MWh]") FROM daily_system_report WHERE year("Settlement Day")=2024
--? On what percent of days were we a net importer?
/*among*/ SELECT avg(("Net Import [MWh]">0)::INT) FROM daily_system_report
--? CO2 per MWh generated last month
/*among*/ SELECT sum("CO2 [t]")/sum("Total Generation [MWh]") FROM daily_system_report WHERE "Settlement Day">='2025-05-01'
--? emissions by year
SELECT sum("CO2 [t]") FROM daily_system_report GROUP BY year("Settlement Day")
--? Is power cheaper at weekends?
/*among*/ SELECT avg("Day-ahead Price [EUR/MWh]") FROM daily_system_report GROUP BY "Day Type"
--? Onshore vs offshore wind last year
/*among*/ SELECT sum("Wind Onshore [MWh]"),sum("Wind Offshore [MWh]") FROM daily_system_report WHERE year("Settlement Day")=2024
--? 5 best days for solar
SELECT "Settlement Day" FROM daily_system_report ORDER BY "Photovoltaics [MWh]" DESC LIMIT 5
--? Which day had the lowest consumption in 2024?
/*first*/ SELECT "Settlement Day" FROM daily_system_report WHERE year("Settlement Day")=2024 ORDER BY "Total System Load [MWh]"
--? Gas generation in 2024 >> and coal?
SELECT sum("Fossil Hard Coal [MWh]") FROM daily_system_report WHERE year("Settlement Day")=2024
--? average power price this year >> month by month
SELECT avg("Day-ahead Price [EUR/MWh]") FROM daily_system_report WHERE year("Settlement Day")=2025 GROUP BY month("Settlement Day")
--? How much solar did we produce last month? >> what about May 2024
SELECT sum("Photovoltaics [MWh]") FROM daily_system_report WHERE strftime("Settlement Day",'%Y%m')='202405'
--? How much did we import from France last year?
--? What's our installed solar capacity?
