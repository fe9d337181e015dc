-- today: 2025-03-04
CREATE TABLE _b AS SELECT k*10000+j i,k,DATE '2023-01-01'+j::INT d,cos((dayofyear(d)-20)/58.1) c FROM range(790) t(j),range(1,4) u(k);
CREATE TABLE weather_obs AS SELECT d "Date",['Ballarat','Mildura','Portland'][k] "Location",round([7,11,10][k]+5*c+rnd(i,'a')*6-3-(k=1)::INT*2,1) MinTemp,round([19,26,18][k]+7*c+rnd(i,'b')**2*13-3,1) MaxTemp,CASE WHEN rnd(i,'r')<[.36,.16,.48][k] THEN round(.2+rnd(i,'s')**4*38,1) ELSE 0 END Rainfall,round(4+2.5*c+rnd(i,'e')*3,1) Evaporation,round(rnd(i,'u')*(10+2*c)+(k=2)::INT*2,1) Sunshine,pick(i,'w',['W','SW','N','S','NW','SE','E']) WindGustDir,round(20+rnd(i,'g')**2*(55+k*9))::INT WindGustSpeed,num(i,'w9',0,20) WindSpeed9am,num(i,'w3',4,20)+k*2 WindSpeed3pm,num(i,'h',55,98) Humidity9am,num(i,'h3',25,60)+[10,-10,20][k] Humidity3pm,num(i,'p',10040,10320)/10 Pressure9am,round(Pressure9am-rnd(i,'p3')*4,1) Pressure3pm,num(i,'c',0,8) Cloud9am,num(i,'c3',0,8) Cloud3pm,round(MinTemp+(MaxTemp-MinTemp)*.35,1) Temp9am,round(MinTemp+(MaxTemp-MinTemp)*.9,1) Temp3pm,CASE WHEN Rainfall>0 THEN 'Yes' ELSE 'No' END RainToday FROM _b ORDER BY 2,1;
--? Total rain in Ballarat last year
SELECT sum(Rainfall) FROM weather_obs WHERE Location='Ballarat' AND year("Date")=2024
--? average high in Mildura in January 2025
SELECT avg(MaxTemp) FROM weather_obs WHERE Location='Mildura' AND strftime("Date",'%Y-%m')='2025-01'
--? Rainfall by location last month
SELECT sum(Rainfall) FROM weather_obs WHERE "Date">='2025-02-01' GROUP BY Location
--? How many days over 35 degrees in Mildura?
SELECT count(*) FROM weather_obs WHERE Location='Mildura' AND MaxTemp>35
--? strongest gust this year
/*among*/ SELECT max(WindGustSpeed) FROM weather_obs WHERE year("Date")=2025
--? Average afternoon humidity in Portland
SELECT avg(Humidity3pm) FROM weather_obs WHERE Location='Portland'
--? hours of sun in Portland in December
SELECT sum(Sunshine) FROM weather_obs WHERE Location='Portland' AND strftime("Date",'%Y-%m')='2024-12'
SELECT avg(Sunshine) FROM weather_obs WHERE Location='Portland' AND strftime("Date",'%Y-%m')='2024-12'
--? lowest temperature recorded in 2024
/*among*/ SELECT min(MinTemp) FROM weather_obs WHERE year("Date")=2024
--? Where is it wettest?
/*first*/ SELECT Location FROM weather_obs GROUP BY 1 ORDER BY sum(Rainfall) DESC
--? how many nights below freezing did Ballarat get
SELECT count(*) FROM weather_obs WHERE Location='Ballarat' AND MinTemp<0
--? When was the hottest day?
/*first*/ SELECT "Date" FROM weather_obs ORDER BY MaxTemp DESC
--? How many dry days did Portland have in 2024?
SELECT count(*) FROM weather_obs WHERE Location='Portland' AND year("Date")=2024 AND Rainfall=0
--? What percent of days does it rain in Mildura?
/*among*/ SELECT avg((RainToday='Yes')::INT) FROM weather_obs WHERE Location='Mildura'
--? Portland's share of total rainfall
/*among*/ SELECT sum(Rainfall) FILTER(Location='Portland')/sum(Rainfall) FROM weather_obs
--? share of days with gusts over 60, by location
SELECT avg((WindGustSpeed>60)::INT) FROM weather_obs GROUP BY Location
--? Was 2024 wetter than 2023 in Ballarat?
/*among*/ SELECT sum(Rainfall) FROM weather_obs WHERE Location='Ballarat' AND year("Date")<2025 GROUP BY year("Date")
--? monthly average max temp for Mildura in 2024
SELECT avg(MaxTemp) FROM weather_obs WHERE Location='Mildura' AND year("Date")=2024 GROUP BY month("Date")
--? Average wind speed at 9am vs 3pm
/*among*/ SELECT avg(WindSpeed9am),avg(WindSpeed3pm) FROM weather_obs
--? Which town gets the most sunshine?
/*first*/ SELECT Location FROM weather_obs GROUP BY 1 ORDER BY sum(Sunshine) DESC
--? 3 rainiest days in Mildura
SELECT "Date" FROM weather_obs WHERE Location='Mildura' ORDER BY Rainfall DESC LIMIT 3
--? Total rain in Ballarat last year >> month by month
SELECT sum(Rainfall) FROM weather_obs WHERE Location='Ballarat' AND year("Date")=2024 GROUP BY month("Date")
--? average high in Mildura in January 2025 >> and the average low?
SELECT avg(MinTemp) FROM weather_obs WHERE Location='Mildura' AND strftime("Date",'%Y-%m')='2025-01'
--? Average afternoon humidity in Portland >> Ballarat?
SELECT avg(Humidity3pm) FROM weather_obs WHERE Location='Ballarat'
--? average UV index in Mildura
--? How much rain did Geelong get last month?
