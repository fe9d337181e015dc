-- today: 2025-09-08
-- weight: 3
CREATE TABLE radio AS WITH a AS (SELECT m*100+s*10+p i,m,s,p FROM range(0,32) a(m), range(1,8) b(s), range(1,6) c(p)) SELECT strftime(DATE '2023-01-01'+to_months(m::INT),'%Y-%m') Period, ['Pulse FM','Gold 105','City Talk','Kix Country','The Wave','Classic 92','Rock Nation'][s] Station_Name, ['Denton','Denton','Denton','Marlow','Bayport','Bayport','Marlow'][s] Market, ['Top 40','Oldies','News/Talk','Country','Top 40','Classical','Rock'][s] Station_Format, ['Breakfast','Midday','Drive','Evening','Overnight'][p] Daypart, round([42,27,31,22,25,9,17][s]*[1000,700,880,330,80][p]*(.9+rnd(i,'a')*.2)*(1+m*(rnd(s,'g')-.55)*.012))::INT Avg_Audience, round(25+rnd(s*10+p,'t')*45+rnd(i,'t')*8,1) Avg_Mins_Listened, round(Avg_Audience*(.8+m*.03)*(.8+rnd(i,'st')*.4))::INT Stream_Starts, [1900,2300,1900,1700,1400][p] Spots_Avail, round(Spots_Avail*([.84,.66,.78,.48,.22][p]+rnd(i,'so')*.15))::INT Spots_Sold, round((4+Avg_Audience/600)*(.9+rnd(i,'r')*.2),2) Avg_Spot_Rate, round(Spots_Sold*Avg_Spot_Rate,2) Spot_Rev, CASE WHEN p IN (1,3) THEN num(i,'sp',20,140)*100 ELSE 0 END Sponsorship_Rev, round(Spot_Rev+Sponsorship_Rev,2) Total_Rev, CASE WHEN p=5 OR (p=4 AND s%2=0) THEN 'Syndicated' ELSE 'Live' END Show_Source, CASE WHEN Show_Source='Live' THEN round(5000+rnd(s*10+p,'tc')*[22000,8000,15000,4000,0][p]+m*40) ELSE 900 END Talent_Cost, floor(rnd(i,'c')**3*CASE s WHEN 3 THEN 22 ELSE 6 END)::INT Complaints, CASE WHEN rnd(i,'o')<.08 THEN num(i,'om',2,95) ELSE 0 END Off_Air_Mins FROM a ORDER BY m,s,p;
--? What was our revenue last month?
SELECT sum(Total_Rev) FROM radio WHERE Period='2025-08'
--? revenue by station this year
SELECT sum(Total_Rev) FROM radio WHERE Period>='2025' GROUP BY Station_Name
--? Average breakfast audience on Pulse FM
SELECT avg(Avg_Audience) FROM radio WHERE Daypart='Breakfast' AND Station_Name='Pulse FM'
--? spots sold in June
SELECT sum(Spots_Sold) FROM radio WHERE Period='2025-06'
--? How many complaints did City Talk get in 2024?
SELECT sum(Complaints) FROM radio WHERE Station_Name='City Talk' AND Period LIKE '2024%'
--? sponsorship by market
SELECT sum(Sponsorship_Rev) FROM radio GROUP BY Market
--? How many stations do we have in Denton?
SELECT count(DISTINCT Station_Name) FROM radio WHERE Market='Denton'
--? stream starts last year
SELECT sum(Stream_Starts) FROM radio WHERE Period LIKE '2024%'
--? What's the average spot rate in drive?
SELECT avg(Avg_Spot_Rate) FROM radio WHERE Daypart='Drive'
SELECT sum(Spot_Rev)/sum(Spots_Sold) FROM radio WHERE Daypart='Drive'
--? minutes listened by format
SELECT avg(Avg_Mins_Listened) FROM radio GROUP BY Station_Format
--? Revenue from syndicated shows
SELECT sum(Total_Rev) FROM radio WHERE Show_Source='Syndicated'
--? What did we pay our DJs in 2024?
SELECT sum(Talent_Cost) FROM radio WHERE Period LIKE '2024%'
--? how much downtime have we had this year
SELECT sum(Off_Air_Mins) FROM radio WHERE Period>='2025'
--? What percent of available spots do we sell?
/*among*/ SELECT sum(Spots_Sold)/sum(Spots_Avail) FROM radio
--? Breakfast share of revenue
/*among*/ SELECT sum(Total_Rev) FILTER (Daypart='Breakfast')/sum(Total_Rev) FROM radio
--? talent cost as a % of revenue by station
SELECT sum(Talent_Cost)/sum(Total_Rev) FROM radio GROUP BY Station_Name
--? How much of this year's revenue is sponsorship, in percent?
/*among*/ SELECT sum(Sponsorship_Rev)/sum(Total_Rev) FROM radio WHERE Period>='2025'
--? stream starts by month this year
SELECT sum(Stream_Starts) FROM radio WHERE Period>='2025' GROUP BY Period
--? Revenue growth 2024 on 2023
/*among*/ SELECT sum(Total_Rev) FILTER (Period LIKE '2024%')/sum(Total_Rev) FILTER (Period LIKE '2023%')-1 FROM radio
/*among*/ SELECT sum(Total_Rev) FILTER (Period LIKE '2024%')-sum(Total_Rev) FILTER (Period LIKE '2023%') FROM radio
/*among*/ SELECT sum(Total_Rev) FROM radio WHERE Period<'2025' GROUP BY left(Period,4)
--? Is Gold 105's audience bigger than The Wave's?
/*among*/ SELECT avg(Avg_Audience) FROM radio WHERE Station_Name IN ('Gold 105','The Wave') GROUP BY Station_Name
/*among*/ SELECT avg(Avg_Audience) FROM radio WHERE Station_Name IN ('Gold 105','The Wave') AND Period='2025-08' GROUP BY Station_Name
--? spot revenue August 2025 vs August 2024
/*among*/ SELECT sum(Spot_Rev) FROM radio WHERE Period IN ('2025-08','2024-08') GROUP BY Period
--? Which station has the smallest audience?
/*first*/ SELECT Station_Name FROM radio GROUP BY 1 ORDER BY avg(Avg_Audience)
--? top 3 stations by stream starts
SELECT Station_Name FROM radio GROUP BY 1 ORDER BY sum(Stream_Starts) DESC LIMIT 3
--? What was our best month for revenue?
/*first*/ SELECT Period FROM radio GROUP BY 1 ORDER BY sum(Total_Rev) DESC
/*first*/ SELECT (Period||'-01')::DATE FROM radio GROUP BY 1 ORDER BY sum(Total_Rev) DESC
--? Which daypart has the most unsold spots?
/*first*/ SELECT Daypart FROM radio GROUP BY 1 ORDER BY sum(Spots_Avail-Spots_Sold) DESC
--? What was our revenue last month? >> by daypart
SELECT sum(Total_Rev) FROM radio WHERE Period='2025-08' GROUP BY Daypart
--? Average breakfast audience on Pulse FM >> and Rock Nation?
SELECT avg(Avg_Audience) FROM radio WHERE Daypart='Breakfast' AND Station_Name='Rock Nation'
--? revenue by station this year >> total?
SELECT sum(Total_Rev) FROM radio WHERE Period>='2025'
--? Who is our biggest advertiser?
--? audience by age group
