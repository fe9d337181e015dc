-- today: 2025-06-02
-- weight: 3
-- offers: false
CREATE TABLE members AS SELECT 100+i "Mem No", ['Amy','Ben','Cat','Dan','Eli','Fay','Gus','Hal','Ivy','Jon'][i%10+1]||' '||chr(65+(i//100)::INT)||' '||['Ash','Bell','Cox','Day','Elm','Fox','Gee','Hay','Ito','Jay'][i//10%10+1] "Full Name", pick(i,'g',['M','F']) Sex, num(i,'a',7,82) Age, CASE WHEN Age<18 THEN 'Junior' WHEN Age>65 THEN 'Senior' ELSE pick(i,'c',['Full Adult','Off Peak','Social']) END Category, DATE '2016-01-01'+num(i,'j',0,3435)::INT Joined, pick(i,'s',['Current','Current','Current','Lapsed']) Status, CASE Category WHEN 'Junior' THEN 60 WHEN 'Full Adult' THEN 280 WHEN 'Social' THEN 35 ELSE 170 END "Annual Sub (£)", if(Status='Current' AND rnd(i,'o')<.1,"Annual Sub (£)",0) "Arrears (£)", pick(i,'p',['DD','BACS','Card']) "Pay Method", if(rnd(i,'t')<.25,'Yes','No') "League Player", if(Status='Current',num(i,'b',0,70)+(i=42)::INT*80,0) "Court Bookings YTD", pick(i,'h',['Friend','Open Day','Google','Leaflet']) Source FROM range(520) t(i);
--? How many current members?
SELECT count(*) FROM members WHERE Status='Current'
--? current members by category
SELECT count(*) FROM members WHERE Status='Current' GROUP BY Category
--? How many joined in 2024?
SELECT count(*) FROM members WHERE year(Joined)=2024
--? average age of league players
SELECT avg(Age) FROM members WHERE "League Player"='Yes'
SELECT avg(Age) FROM members WHERE "League Player"='Yes' AND Status='Current'
--? Total subs from current members
SELECT sum("Annual Sub (£)") FROM members WHERE Status='Current'
--? how many lapsed juniors
SELECT count(*) FROM members WHERE Status='Lapsed' AND Category='Junior'
--? What does off peak membership cost?
SELECT avg("Annual Sub (£)") FROM members WHERE Category='Off Peak'
--? total court bookings
SELECT sum("Court Bookings YTD") FROM members
--? How many people are behind with their fees?
SELECT count(*) FROM members WHERE "Arrears (£)">0
--? who plays the most?
/*first*/ SELECT "Full Name" FROM members ORDER BY "Court Bookings YTD" DESC
--? How do people hear about us?
SELECT count(*) FROM members GROUP BY Source
--? how many didn't renew
SELECT count(*) FROM members WHERE Status='Lapsed'
--? What share of current members are women?
/*among*/ SELECT avg((Sex='F')::INT) FROM members WHERE Status='Current'
--? lapse rate by category
SELECT avg((Status='Lapsed')::INT) FROM members GROUP BY Category
--? percent paying by direct debit
/*among*/ SELECT avg(("Pay Method"='DD')::INT) FROM members
/*among*/ SELECT avg(("Pay Method"='DD')::INT) FROM members WHERE Status='Current'
--? new members per year
SELECT count(*) FROM members GROUP BY year(Joined)
--? Did more join in 2024 than in 2023?
/*among*/ SELECT count(*) FROM members WHERE year(Joined) IN(2023,2024) GROUP BY year(Joined)
--? arrears men vs women
/*among*/ SELECT sum("Arrears (£)") FROM members GROUP BY Sex
--? Which category owes the most?
/*first*/ SELECT Category FROM members GROUP BY 1 ORDER BY sum("Arrears (£)") DESC
--? which category pays the lowest sub
/*first*/ SELECT Category FROM members GROUP BY 1 ORDER BY avg("Annual Sub (£)")
--? How many current members? >> over 70?
SELECT count(*) FROM members WHERE Status='Current' AND Age>70
--? How many joined in 2024? >> by category
SELECT count(*) FROM members WHERE year(Joined)=2024 GROUP BY Category
--? how many lapsed juniors >> and seniors
SELECT count(*) FROM members WHERE Status='Lapsed' AND Category='Senior'
--? Which court is booked most?
--? bar takings last month
